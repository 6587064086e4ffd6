import { journalPage, type JournalPage } from '@houndmaster/rules/play/journal-page';
import type { JournalQuery } from '../../src-main/bridge';
import { ask } from './backend.svelte';
import { app } from './state.svelte';

/** The journal's pages, newest first, kept up with play and undo. Make one while a component is being set up. */
export class JournalFeed {
  more = $state(false);
  private loaded = $state.raw<JournalPage[]>([]);

  readonly pages = $derived(this.loaded.filter(({ action }) => action < app.journalPages).map(app.shownPage));

  constructor(private readonly query: Pick<JournalQuery, 'lines' | 'sceneId'>) {
    $effect(() => {
      void this.load();
      return app.onJournalPage(({ action, entries }) => {
        const page = journalPage(action, entries, query);
        const older = this.loaded.filter((page) => page.action < action);
        this.loaded = page.entries.length ? [page, ...older] : older;
      });
    });
  }

  loadMore = (): Promise<void> => this.load(this.loaded.at(-1)?.action);

  private async load(before?: number): Promise<void> {
    const found = await ask('journal.search', { ...this.query, before });
    if (!found) return;
    const oldest = this.loaded.at(-1)?.action ?? Infinity;
    this.loaded = [...this.loaded, ...found.pages.filter(({ action }) => action < oldest)];
    this.more = found.more;
  }
}
