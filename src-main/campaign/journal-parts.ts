import type { Entry } from '@houndmaster/rules/model/journal';
import { bytesOf } from '../files/bytes';
import type { Write } from '../platform/store';
import { Journal, type StoredRun } from './journal';
import type { Keys } from './keys';
import { Writer } from './writer';

/** A recovery copy holds up to this much journal itself. Past it, the older lines are sealed into a part. */
const PART_LENGTH = 512 * 1024;

/** A part of the journal that has been written out: its file, and the action after its last. */
export interface Sealed {
  file: string;
  end: number;
}

const endOf = (runs: readonly StoredRun[], otherwise: number) => {
  const last = runs.at(-1);
  return last ? last.first + last.actions : otherwise;
};

/** Knows which of a journal's lines have been written out for good, so that a recovery copy costs only the rest. */
export class JournalParts {
  /** The records that follow the last part, as far as they have been read. */
  private tail: StoredRun[] = [];
  /** Lines written since launch that are in no copy's part, in case the store is lost. */
  private readonly recent = new Map<number, string>();

  constructor(
    private readonly journal: Journal,
    private readonly keys: Keys,
    private sealed: Sealed[],
  ) {}

  /** What must be stored along with an action's lines. After an undo they may replace some that were sealed. */
  writesFor(action: number): Write[] {
    const standing = this.sealed.filter(({ end }) => end <= action);
    return standing.length < this.sealed.length ? [[this.keys.sealed, JSON.stringify(standing)]] : [];
  }

  written(action: number, json: string): void {
    this.sealed = this.sealed.filter(({ end }) => end <= action);
    this.recent.set(action, json);
    this.tail = this.tail.filter(({ first }) => first < action);
    if (endOf(this.tail, this.sealed.at(-1)?.end ?? 0) === action)
      this.tail.push({ first: action, actions: 1, json });
  }

  /**
   * The parts that stand for a journal of so many actions, and the lines after them. If `isFull`, those lines
   * are to be sealed, and there may be more. A part that `exists` no longer is written again, with all after it.
   */
  async next(actions: number, exists: (file: string) => boolean) {
    const lost = this.sealed.findIndex(({ file, end }) => end > actions || !exists(file));
    const parts = this.sealed.slice(0, lost < 0 ? undefined : lost);
    const start = parts.at(-1)?.end ?? 0;
    this.tail = this.tail.filter(({ first }) => first >= start);
    if (this.tail[0]?.first !== start) this.tail = [];
    const runs: StoredRun[] = [];
    let length = 0;
    while (endOf(runs, start) < actions && length < PART_LENGTH) {
      if (runs.length === this.tail.length)
        this.tail.push(...(await this.journal.readOn(endOf(runs, start), actions)));
      const run = this.tail[runs.length] as StoredRun;
      runs.push(run);
      length += run.json.length;
    }
    const bytes = bytesOf(runs.map(({ json }) => json).join());
    return { parts, bytes, end: endOf(runs, start), isFull: length >= PART_LENGTH };
  }

  async seal(writer: Writer, sealed: Sealed[]): Promise<void> {
    await writer.commit([[this.keys.sealed, JSON.stringify(sealed)]]);
    this.sealed = sealed;
  }

  /** A recovery copy now names every part before this action. */
  copiedUpTo(end: number): void {
    for (const action of this.recent.keys()) if (action < end) this.recent.delete(action);
  }

  /** For a store that is lost: a copy's journal, brought up to so many actions from memory. */
  *pagesAfterLoss(copied: Iterable<Entry[]>, actions: number): Generator<string> {
    const older = copied[Symbol.iterator]();
    for (let action = 0; action < actions; action++) {
      const lines = older.next().value as Entry[] | undefined;
      yield this.recent.get(action) ?? JSON.stringify(lines ?? []);
    }
  }
}
