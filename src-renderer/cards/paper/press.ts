import { pageSize, type Press } from '@houndmaster/rules/print/printout';
import { flushSync, mount, unmount } from 'svelte';
import { loaded } from '../../ui/canvas';
import { withGreyPortraits } from './grey-portraits';
import { loadFonts } from './measure-text';
import { pagesOf, type Page } from './pages';
import { cardImages } from './paint';
import PrintedPages from './PrintedPages.svelte';

const ONLY_PAGES = `@media print {
  :root, body { background: none; color-scheme: light !important }
  body > :not(.printout) { display: none !important }
}`;

/** Puts pages into this document in such a way that they, and nothing else, print. */
export function openPress(): Press & { close(): void } {
  // The content security policy allows no style element to be written.
  const pageRule = new CSSStyleSheet();
  const fonts = loadFonts();
  const view = mount(PrintedPages, { target: document.body });
  const { title } = document;
  let pages: Page[] = [];

  document.adoptedStyleSheets = [pageRule];
  return {
    async load(printout, settings) {
      await fonts;
      const { width, height } = pageSize(printout.kind, settings);
      pageRule.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 } ${ONLY_PAGES}`);
      document.title = printout.title;
      pages = pagesOf(await withGreyPortraits(printout), settings);
      return pages.length;
    },

    async show(first, end) {
      view.show(pages.slice(first, end));
      flushSync();
      await Promise.all(Array.from(document.querySelectorAll<HTMLImageElement>('.printout img'), loaded));
    },

    async images(cards, portraits) {
      await fonts;
      return Promise.all(cards.map((card) => cardImages(card, portraits)));
    },

    close() {
      void unmount(view);
      document.title = title;
      document.adoptedStyleSheets = [];
    },
  };
}
