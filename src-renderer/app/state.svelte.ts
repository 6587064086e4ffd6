import type { Campaign, CampaignData, Change } from '@houndmaster/rules/model/campaign';
import type { Entry } from '@houndmaster/rules/model/journal';
import { partNames, tableNames } from '@houndmaster/rules/model/vocabulary';
import { journalPage, type JournalPage } from '@houndmaster/rules/play/journal-page';
import { applyChanges, fromData, isPart } from '@houndmaster/rules/play/state';
import type { History, Shelf, Update } from '../../src-main/bridge';

class Cell {
  value = $state.raw<unknown>();
}

const cells = new Map([...partNames, ...tableNames].map((name) => [name, new Cell()]));

/**
 * The open campaign, to read and to hand to the rules. Each table and part is reactive on its own,
 * and a row is replaced, never changed, so a row may key a cache.
 */
export const campaign = {} as Campaign;
for (const [name, cell] of cells) {
  Object.defineProperty(campaign, name, {
    enumerable: true,
    get: () => cell.value,
    set: (value) => (cell.value = value),
  });
}

function takeChanges(changes: Change[]): void {
  const names = new Set(changes.map(({ table }) => table));
  const next = Object.fromEntries(
    Array.from(names, (name) => [
      name,
      isPart(name) ? campaign[name] : new Map<number, unknown>(campaign[name]),
    ]),
  );
  applyChanges(next as unknown as Campaign, changes);
  Object.assign(campaign, next);
}

class AppState {
  kind = $state<'desktop' | 'browser'>('desktop');
  /** Why the app could not start, if it could not. */
  failure = $state('');
  shelf = $state.raw<Shelf>();
  /** Changes whenever a campaign is opened; 0 while none is. */
  opening = $state(0);
  history = $state.raw<History>({ undo: null, redo: null, pending: null });
  alerts = $state.raw<string[]>([]);
  private newestPage = $state.raw<JournalPage>();
  private openings = 0;
  private readonly pageListeners = new Set<(page: JournalPage) => void>();

  readonly hideSecrets = $derived(this.shelf?.settings.hideSecrets ?? false);

  /** Whether a line, reminder or concern may be on screen just now. */
  readonly mayShow = ({ secret }: { secret?: boolean }): boolean => !secret || !this.hideSecrets;

  get settings(): Shelf['settings'] {
    return (this.shelf as Shelf).settings;
  }

  /** What the last action wrote in the journal, while it stands. */
  get lastPage(): JournalPage | undefined {
    return this.newestPage?.action === campaign.counters.journalPages - 1 ? this.newestPage : undefined;
  }

  onJournalPage(listener: (page: JournalPage) => void): () => void {
    this.pageListeners.add(listener);
    return () => this.pageListeners.delete(listener);
  }

  take({ shelf, opened, changes, journal, history, alerts }: Update): void {
    if (shelf) this.shelf = shelf;
    if (opened) Object.assign(campaign, fromData(JSON.parse(opened) as CampaignData));
    if (opened !== undefined) {
      this.opening = opened ? ++this.openings : 0;
      this.newestPage = undefined;
    }
    if (changes) takeChanges(changes);
    if (history) this.history = history;
    if (alerts) this.alerts = alerts;
    if (journal) {
      this.newestPage = journalPage(journal.action, JSON.parse(journal.json) as Entry[]);
      for (const listener of this.pageListeners) listener(this.newestPage);
    }
  }
}

export const app = new AppState();
