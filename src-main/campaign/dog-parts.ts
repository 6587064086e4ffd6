import { groupedBy } from '@houndmaster/rules/grouped';
import { bytesOf, totalLength } from '../files/bytes';
import { numberOf, type Keys } from './keys';

/** A recovery copy holds this much of its dogs itself, which is about 900 of them. */
const MOST_IN_COPY = 1024 * 1024;
const PAGES_IN_PART = 4;

/** Knows which of a big kennel's pages have been written out as they stand, so that a recovery copy costs only the rest. */
export class DogParts {
  /** By the number of a group of pages. */
  private readonly files = new Map<number, string>();

  constructor(
    private readonly keys: Keys,
    private readonly pages: ReadonlyMap<string, string>,
  ) {}

  changed(key: string): void {
    if (this.holds(key)) this.files.delete(groupOf(key));
  }

  holds(key: string): boolean {
    return key.startsWith(`${this.keys.pages}dogs/`);
  }

  /** The parts that hold all the dogs, or else one that is still to be written. A small kennel has neither. */
  next(exists: (file: string) => boolean): {
    files?: string[];
    due?: { bytes: Uint8Array; written(file: string): void };
  } {
    const pages = [...this.pages].filter(([key]) => this.holds(key)).sort(([a], [b]) => (a < b ? -1 : 1));
    if (totalLength(pages.map(([, json]) => json)) <= MOST_IN_COPY) return {};
    const files: string[] = [];
    for (const [group, some] of groupedBy(pages, ([key]) => groupOf(key))) {
      const file = this.files.get(group);
      if (!file || !exists(file)) {
        const bytes = bytesOf(some.map(([, json]) => json).join());
        return { due: { bytes, written: (file) => this.files.set(group, file) } };
      }
      files.push(file);
    }
    return { files };
  }
}

const groupOf = (key: string) => Math.floor(numberOf(key) / PAGES_IN_PART);
