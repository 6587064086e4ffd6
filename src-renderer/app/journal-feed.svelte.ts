import { narrowing, type JournalPage } from '@houndmaster/rules/play/journal-page';
import type { JournalQuery } from '../../src-main/bridge';
import { ask } from './backend.svelte';
import { app } from './state.svelte';

/** The journal's pages, newest first, kept up with play and undo. Make one while a component is being set up. */
export class JournalFeed {
  more = $state(false);
  /** Until this is false, an empty feed does not mean an empty journal. */
  busy = $state(true);
  private loaded = $state.raw<JournalPage[]>([]);
  /** The oldest action that has been looked at. */
  private reached: number | undefined;
  private loading: Promise<void> | undefined;
  private ended = false;
  private readonly narrowed: (page: JournalPage) => JournalPage;

  // What is loaded has passed the filter. It must pass again without its secrets, so that it cannot match on one.
  readonly pages = $derived(
    this.loaded
      .filter(({ action }) => action < app.journalPages)
      .map((page) => (app.hideSecrets ? this.narrowed(app.shownPage(page)) : page))
      .filter(({ entries }) => entries.length),
  );

  constructor(private readonly query: Omit<JournalQuery, 'before'>) {
    this.narrowed = narrowing(query);
    $effect(() => {
      void this.loadMore();
      const stop = app.onJournalPage((whole) => {
        const page = this.narrowed(whole);
        const older = this.loaded.filter(({ action }) => action < page.action);
        this.loaded = page.entries.length ? [page, ...older] : older;
        if (this.reached !== undefined) this.reached = Math.min(this.reached, page.action);
      });
      return () => {
        this.ended = true;
        stop();
      };
    });
    // Undo may take back every page that was loaded, or all of them may be secret.
    $effect(() => {
      if (this.more && !this.busy && !this.pages.length) void this.loadMore();
    });
  }

  loadMore = (): Promise<void> => (this.loading ??= this.load().finally(() => this.settle()));

  private settle(): void {
    this.loading = undefined;
    this.busy = false;
  }

  /** A search of a long journal comes back in parts. */
  private async load(): Promise<void> {
    this.busy = true;
    let { lines } = this.query;
    do {
      const found = await ask('journal.search', { ...this.query, lines, before: this.reached });
      this.more = found?.more ?? false;
      if (!found) return;
      const oldest = this.loaded.at(-1)?.action ?? Infinity;
      this.loaded = [...this.loaded, ...found.pages.filter(({ action }) => action < oldest)];
      this.reached = found.reached;
      for (const { entries } of found.pages) lines -= entries.length;
    } while (lines > 0 && this.more && !this.ended);
  }
}
