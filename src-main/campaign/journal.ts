import type { Entry } from '@houndmaster/rules/model/journal';
import {
  journalPage,
  narrowing,
  searchTerms,
  type JournalFilter,
  type JournalPage,
} from '@houndmaster/rules/play/journal-page';
import { folded } from '@houndmaster/rules/words';
import { bytesOf } from '../files/bytes';
import type { Run } from '../files/runs';
import { namedError, STORE_LOST, type Store } from '../platform/store';
import { numberOf, type Keys } from './keys';

export interface JournalQuery extends JournalFilter {
  /** Only actions before this one. */
  before?: number;
  /** Stop once this many lines are found. */
  lines: number;
}

export interface JournalFinds {
  pages: JournalPage[];
  more: boolean;
  /** The oldest action that was looked at, which is the next query's `before`. */
  reached: number;
}

/** A search for words stops after this much, so that commands get their turn in a very long journal. */
const CHARACTERS_PER_SEARCH = 4_000_000;
const MOST_RECORDS_PER_READ = 1000;
const RECORDS_PER_READ = 64;

/** A record of the store: a run of actions from `first` on. */
export interface StoredRun {
  first: number;
  actions: number;
  json: string;
}

const missing = () => namedError(STORE_LOST, 'The journal is missing from the store.');

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** Tells from a record's text that none of its lines can match, which spares parsing it. */
function sieve({ sceneId, dogId, text }: JournalFilter): (json: string) => boolean {
  const terms = searchTerms(text).map(inJson);
  return (json) => {
    if (sceneId && !json.includes(`"sceneId":${sceneId}`)) return false;
    if (dogId && !json.includes(`"dogId":${dogId}`) && !json.includes('"dogIds"')) return false;
    const words = terms.length ? folded(json) : '';
    return terms.every((term) => words.includes(term));
  };
}

/**
 * A record holds a run of actions, keyed by the first: one in play, many after an import.
 * Undo only lowers the campaign's count of actions, and the next action writes over what lies past it.
 */
export class Journal {
  constructor(
    private readonly store: Store,
    private readonly keys: Keys,
  ) {}

  /** Some of the records from `first` towards `end`. It never passes off an erased store as a short journal. */
  async readOn(first: number, end: number): Promise<StoredRun[]> {
    const range = { from: this.keys.journal(first), to: this.keys.journal(end), first: RECORDS_PER_READ };
    const records = await this.store.read(range).catch(() => []);
    if (records[0]?.[0] !== range.from) throw missing();
    return records.map(([key, json], index) => {
      const next = records[index + 1];
      const actions = next
        ? numberOf(next[0]) - numberOf(key)
        : (JSON.parse(`[${json}]`) as unknown[]).length;
      return { first: numberOf(key), actions, json };
    });
  }

  private async *records(actions: number): AsyncGenerator<StoredRun> {
    for (let reached = 0; reached < actions;) {
      for (const run of await this.readOn(reached, actions)) {
        yield run;
        reached += run.actions;
      }
    }
  }

  /** The whole journal, of so many actions. */
  async runs(actions: number): Promise<Run[]> {
    const runs: Run[] = [];
    for await (const run of this.records(actions))
      runs.push({ actions: run.actions, json: bytesOf(run.json) });
    return runs;
  }

  /** Each action's lines, except where none near them is on a dog's record. */
  async *pagesAboutDogs(actions: number): AsyncGenerator<Entry[]> {
    for await (const { json } of this.records(actions))
      if (json.includes('"dogId"')) yield* JSON.parse(`[${json}]`) as Entry[][];
  }

  /** Newest first. `shown` takes from a page what may not be searched. */
  async search(
    { before, lines, ...filter }: JournalQuery & { before: number },
    shown = (page: JournalPage) => page,
  ): Promise<JournalFinds> {
    const mayMatch = sieve(filter);
    const narrowed = narrowing(filter);
    let left = filter.text ? CHARACTERS_PER_SEARCH : Infinity;
    const pages: JournalPage[] = [];
    let found = 0;
    for (let end = before, batch = 4; end > 0; batch = Math.min(batch * 4, MOST_RECORDS_PER_READ)) {
      const records = await this.store.read({
        from: this.keys.journal(0),
        to: this.keys.journal(end),
        last: batch,
      });
      if (!records.length) break;
      for (const [key, json] of records) {
        end = numberOf(key);
        const actions = mayMatch(json) ? (JSON.parse(`[${json}]`) as Entry[][]) : [];
        for (let action = Math.min(before, end + actions.length) - 1; action >= end; action--) {
          const page = narrowed(shown(journalPage(action, actions[action - end] ?? [])));
          if (page.entries.length) pages.push(page);
          found += page.entries.length;
          if (found >= lines) return { pages, more: action > 0, reached: action };
        }
        left -= json.length;
        if (left < 0) return { pages, more: end > 0, reached: end };
      }
    }
    return { pages, more: false, reached: 0 };
  }
}
