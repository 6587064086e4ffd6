import type { Entry } from '@houndmaster/rules/model/journal';
import { journalPage, type JournalFilter, type JournalPage } from '@houndmaster/rules/play/journal-page';
import { namedError, STORE_LOST, type Store, type Write } from '../platform/store';
import { numberOf, type Keys } from './keys';

export interface JournalQuery extends JournalFilter {
  /** Only actions before this one. */
  before?: number;
  /** Stop once this many lines are found. */
  lines: number;
}

const MOST_RECORDS_PER_READ = 1000;
const ACTIONS_PER_RECORD = 200;

/**
 * A record holds a run of actions, keyed by the first: one in play, many after an import.
 * Undo only lowers the campaign's count of actions, and the next action writes over what lies past it.
 */
export class Journal {
  /** Records by their first action: those written since launch and, once a copy has needed them, the rest. */
  private known = new Map<number, string>();
  private complete = false;

  constructor(
    private readonly store: Store,
    private readonly keys: Keys,
  ) {}

  static writesFor(keys: Keys, actions: Entry[][]): Write[] {
    const writes: Write[] = [];
    for (let first = 0; first < actions.length; first += ACTIONS_PER_RECORD) {
      writes.push([
        keys.journal(first),
        JSON.stringify(actions.slice(first, first + ACTIONS_PER_RECORD)).slice(1, -1),
      ]);
    }
    return writes;
  }

  written(action: number, json: string): void {
    this.known.set(action, json);
  }

  /** The whole journal. It never passes off an erased store as a short journal, which would spoil the copies too. */
  async json(actions: number): Promise<string> {
    if (!this.complete) {
      const range = { from: this.keys.journal(0), to: this.keys.journal(actions) };
      const records = actions ? await this.store.read(range).catch(() => []) : [];
      const [lastKey = '', lastJson = ''] = records.at(-1) ?? [];
      const reach =
        records[0]?.[0] === range.from
          ? numberOf(lastKey) + (JSON.parse(`[${lastJson}]`) as unknown[]).length
          : 0;
      if (reach < actions) throw namedError(STORE_LOST, 'The journal is missing from the store.');
      this.fillIn(records.map(([key, json]) => [numberOf(key), json]));
    }
    const records = [...this.known].filter(([first]) => first < actions).sort(([a], [b]) => a - b);
    return `[${records.map(([, json]) => json).join()}]`;
  }

  /** When the store is lost, takes the lines from before this launch out of a copy. */
  fillInFromCopy(actions: Entry[][]): void {
    if (!this.complete) this.fillIn(actions.map((entries, action) => [action, JSON.stringify(entries)]));
  }

  private fillIn(records: [number, string][]): void {
    this.known = new Map([...records, ...this.known]);
    this.complete = true;
  }

  /** Newest first. */
  async search({
    before,
    lines,
    sceneId,
    dogId,
  }: JournalQuery & { before: number }): Promise<{ pages: JournalPage[]; more: boolean }> {
    const mark = sceneId ? `"sceneId":${sceneId}` : dogId ? `"dogId":${dogId}` : '';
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
        const actions = json.includes(mark) ? (JSON.parse(`[${json}]`) as Entry[][]) : [];
        for (let action = Math.min(before, end + actions.length) - 1; action >= end; action--) {
          const page = journalPage(action, actions[action - end] ?? [], { sceneId, dogId });
          if (page.entries.length) pages.push(page);
          found += page.entries.length;
          if (found >= lines) return { pages, more: action > 0 };
        }
      }
    }
    return { pages, more: false };
  }
}
