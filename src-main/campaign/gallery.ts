import type { Portraits } from '@houndmaster/rules/model/portraits';
import { chunks } from '@houndmaster/rules/print/flow';
import { readOne, type Write } from '../platform/store';
import type { Keys } from './keys';
import type { Writer } from './writer';

/** About 4 MB, so that no one commit needs much memory. */
const PORTRAITS_PER_COMMIT = 80;

/**
 * A campaign's portraits. Each is stored once, under its checksum, and is read only when it is wanted.
 * One that has been replaced stays in the store, since an undo may bring it back.
 */
export class Gallery {
  /** Those that have been added or shown since launch, in case the store is lost before they are copied. */
  readonly atHand: Portraits = {};

  constructor(
    private readonly writer: Writer,
    private readonly keys: Keys,
  ) {}

  async add(portraits: Portraits): Promise<void> {
    const writes = Object.entries(portraits).map(([key, base64]): Write => [this.keys.portrait(key), base64]);
    for (const some of chunks(writes, PORTRAITS_PER_COMMIT)) await this.writer.commit(some);
    Object.assign(this.atHand, portraits);
  }

  /** Those of them that it has. */
  async read(wanted: readonly string[]): Promise<Portraits> {
    const found = await Promise.all(
      wanted.map(async (key) => [
        key,
        this.atHand[key] ?? (await readOne(this.writer.store, this.keys.portrait(key))),
      ]),
    );
    return Object.fromEntries(found.filter(([, base64]) => base64)) as Portraits;
  }

  async readToShow(wanted: readonly string[]): Promise<Portraits> {
    const portraits = await this.read(wanted);
    Object.assign(this.atHand, portraits);
    return portraits;
  }
}
