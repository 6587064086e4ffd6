import { refuse } from '@houndmaster/rules/refusal';
import {
  isDiskFull,
  namedError,
  readOne,
  SERIAL_KEY,
  STORE_LOST,
  type Store,
  type Write,
} from '../platform/store';

/** Numbers the commits to a store, and words its failures for the GM. */
export class Writer {
  /** Once a write has failed part-way, Chromium may hang on the next, so nothing more is trusted to this store. */
  private lost: Error | undefined;

  private constructor(
    readonly store: Store,
    private serial: number,
  ) {}

  static async open(store: Store): Promise<Writer> {
    return new Writer(store, Number((await readOne(store, SERIAL_KEY)) ?? 0));
  }

  async commit(writes: Write[], clear?: string[]): Promise<void> {
    if (this.lost) throw this.lost;
    try {
      await this.store.commit({ serial: this.serial + 1, writes, clear });
      this.serial++;
    } catch (error) {
      if (isDiskFull(error as Error))
        refuse(
          'The disk is full, so that was not saved and nothing has changed. Free some space and try again.',
        );
      throw (this.lost = namedError(STORE_LOST, (error as Error).message));
    }
  }
}
