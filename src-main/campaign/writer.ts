import { refuse } from '@houndmaster/rules/refusal';
import { isDiskFull, readOne, SERIAL_KEY, STORE_LOST, type Store, type Write } from '../storage/store';

/** Numbers the commits to a store, and words its failures for the GM. */
export class Writer {
  private constructor(
    readonly store: Store,
    private serial: number,
  ) {}

  static async open(store: Store): Promise<Writer> {
    return new Writer(store, Number((await readOne(store, SERIAL_KEY)) ?? 0));
  }

  async commit(writes: Write[], clear?: string[]): Promise<void> {
    try {
      await this.store.commit({ serial: this.serial + 1, writes, clear });
      this.serial++;
    } catch (error) {
      const { name, message } = error as Error;
      if (name === STORE_LOST) throw error;
      refuse(
        isDiskFull(error as Error)
          ? 'The disk is full, so that was not saved and nothing has changed. Free some space and try again.'
          : `That could not be saved, so nothing has changed. (${message})`,
      );
    }
  }
}
