import type { Audience } from '@houndmaster/rules/audience';
import type { Campaign, CampaignData } from '@houndmaster/rules/model/campaign';
import type { Entry } from '@houndmaster/rules/model/journal';
import { isKnownPerson } from '@houndmaster/rules/model/known';
import type { Person } from '@houndmaster/rules/model/person';
import { journalPage, type JournalPage } from '@houndmaster/rules/play/journal-page';
import type { Done } from '@houndmaster/rules/play/play';
import { fromData } from '@houndmaster/rules/play/state';
import { rememberingForPlayers } from '@houndmaster/rules/players/campaign';
import {
  labelForPlayers,
  pageForPlayers,
  SECRET_LABEL,
  waitingForPlayers,
  type Waiting,
} from '@houndmaster/rules/players/journal';
import type { History, Shelf, Update } from '../../src-main/bridge';
import { CampaignCells, following } from './campaign-cells.svelte';

const cells = new CampaignCells();

/** What the screens show of undo and table dice. */
type ShownHistory = Omit<History, 'pending'> & { pending: Waiting | null };

/** The one place where Hide secrets takes effect. While it is on, the screens are given only what players may know. */
class AppState {
  kind = $state<'desktop' | 'browser'>('desktop');
  /** Why the app could not start, if it could not. */
  failure = $state('');
  /** What is out of sight waits until the launch has painted the rest. */
  isFirstFrame = $state(false);
  shelf = $state.raw<Shelf>();
  /** Changes whenever a campaign is opened; 0 while none is. */
  opening = $state(0);

  alerts = $state.raw<string[]>([]);
  /** Replaced whenever the list of copies may have changed. */
  copies = $state.raw<Update['copies']>();
  private wholeHistory = $state.raw<History>({ undo: null, redo: null, pending: null });
  private newestPage = $state.raw<JournalPage>();
  /** The change that is being stored, ready to be shown. */
  private ahead: { tables: Partial<Campaign>; page?: JournalPage } | undefined;
  private openings = 0;
  private readonly pageListeners = new Set<(page: JournalPage) => void>();

  readonly hideSecrets = $derived(this.shelf?.settings.hideSecrets ?? false);

  /** How many actions have written in the journal. */
  readonly journalPages = $derived(cells.whole.counters.journalPages);

  readonly history = $derived.by((): ShownHistory => {
    const { undo, redo, pending } = this.wholeHistory;
    if (!this.hideSecrets) return this.wholeHistory;
    return {
      undo: undo && { ...undo, label: labelForPlayers(undo) },
      // What has been undone has not happened, so its label would foretell it.
      redo: redo && { ...redo, label: SECRET_LABEL },
      pending: pending && waitingForPlayers(campaign, pending, !!pending.attempt.secretsHidden),
    };
  });

  readonly labelOf = (done: Done): string => (this.hideSecrets ? labelForPlayers(done) : done.label);

  readonly shownPage = (page: JournalPage): JournalPage =>
    this.hideSecrets ? pageForPlayers(campaign, page) : page;

  /** Of some findings from outside the campaign, such as a file's, those that may be on screen. */
  readonly shown = <Item extends { audience: Audience }>(items: Item[]): Item[] =>
    this.hideSecrets ? items.filter(({ audience }) => audience === 'players') : items;

  /** Whether a person's fighting figures on screen are only stand-ins. */
  readonly withholds = (person: Person): boolean => this.hideSecrets && !isKnownPerson(person);

  get settings(): Shelf['settings'] {
    return (this.shelf as Shelf).settings;
  }

  /** What the last action wrote in the journal, while it stands. */
  get lastPage(): JournalPage | undefined {
    return this.newestPage?.action === this.journalPages - 1 ? this.shownPage(this.newestPage) : undefined;
  }

  /** Listeners get the whole page, and must pass it through `shownPage`. */
  onJournalPage(listener: (page: JournalPage) => void): () => void {
    this.pageListeners.add(listener);
    return () => this.pageListeners.delete(listener);
  }

  take({ shelf, opened, storing, stored, history, alerts, copies }: Update): void {
    if (opened) cells.replace(fromData(JSON.parse(opened) as CampaignData));
    if (shelf) this.shelf = shelf;
    if (opened !== undefined) {
      this.opening = opened ? ++this.openings : 0;
      this.newestPage = undefined;
    }
    if (storing) {
      const { changes, journal } = storing;
      const page = journal && journalPage(journal.action, JSON.parse(journal.json) as Entry[]);
      this.ahead = { tables: cells.after(changes), page };
    }
    if (stored) this.showAhead();
    if (history) this.wholeHistory = history;
    if (alerts) this.alerts = alerts;
    if (copies) this.copies = copies;
  }

  private showAhead(): void {
    const { tables = {}, page } = this.ahead ?? {};
    this.ahead = undefined;
    cells.replace(tables);
    if (!page) return;
    this.newestPage = page;
    for (const listener of this.pageListeners) listener(page);
  }
}

export const app = new AppState();

const asPlayersKnowIt = rememberingForPlayers();

/** The open campaign, to read and to hand to the rules. A row is replaced, never changed, so a row may key a cache. */
export const campaign: Campaign = following(() =>
  app.hideSecrets && cells.whole.info ? asPlayersKnowIt(cells.whole) : cells.whole,
);
