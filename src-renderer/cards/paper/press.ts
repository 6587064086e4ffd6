import { pageSize, type Press } from '@houndmaster/rules/views/printout';
import { flushSync, mount, unmount } from 'svelte';
import PageView from './Page.svelte';
import { pagesOf, type Page } from './pages';
import { loadFonts } from './type';

/** Puts pages into this document in such a way that they, and nothing else, print. */
export function openPress(): Press & { close(): void } {
  const target = Object.assign(document.createElement('div'), { className: 'printout' });
  // The content security policy allows no style element to be written.
  const pageRule = new CSSStyleSheet();
  const fonts = loadFonts();
  const { title } = document;
  let pages: Page[] = [];
  let shown: object[] = [];

  function clear() {
    for (const view of shown) void unmount(view);
    shown = [];
  }

  document.body.append(target);
  document.adoptedStyleSheets = [pageRule];
  return {
    async load(printout, settings) {
      await fonts;
      const { width, height } = pageSize(printout.kind, settings);
      pageRule.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 }`);
      document.title = printout.title;
      pages = pagesOf(printout, settings);
      return pages.length;
    },

    show(first, end) {
      clear();
      shown = pages.slice(first, end).map((page) => mount(PageView, { target, props: { page } }));
      flushSync();
    },

    close() {
      clear();
      target.remove();
      document.title = title;
      document.adoptedStyleSheets = [];
    },
  };
}
