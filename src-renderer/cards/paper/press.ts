import type { Side } from '@houndmaster/rules/print/imposition';
import { pageSize, type Press } from '@houndmaster/rules/print/printout';
import { flushSync, mount, unmount } from 'svelte';
import { loaded } from '../../ui/canvas';
import type { CardFace } from './faces';
import { withGreyPortraits } from './grey-portraits';
import { loadFonts } from './measure-text';
import { pagesOf, type Page } from './pages';
import { cardImages } from './paint';
import type { CardPdf } from './pdf/card-pdf';
import PrintedPages from './PrintedPages.svelte';

const ONLY_PAGES = `@media print {
  :root, body { background: none; color-scheme: light !important }
  body > :not(.printout) { display: none !important }
}`;

/** Puts pages into this document in such a way that they, and nothing else, print. Only the print page can write a PDF. */
export function openPress(pdfWriter?: Promise<{ CardPdf: typeof CardPdf }>): Press & { close(): void } {
  // The content security policy allows no style element to be written.
  const pageRule = new CSSStyleSheet();
  const fonts = loadFonts();
  const view = mount(PrintedPages, { target: document.body });
  const { title } = document;
  let pages: Page[] = [];
  let openPdf: (() => Promise<CardPdf | undefined>) | undefined;
  let pdf: CardPdf | undefined;

  document.adoptedStyleSheets = [pageRule];
  return {
    async load(printout, settings) {
      await fonts;
      const size = pageSize(printout.kind, settings);
      pageRule.replaceSync(`@page { size: ${size.width}pt ${size.height}pt; margin: 0 } ${ONLY_PAGES}`);
      document.title = printout.title;
      const grey = await withGreyPortraits(printout);
      pages = pagesOf(grey, settings);
      openPdf = async () =>
        'cards' in grey
          ? (await pdfWriter)?.CardPdf.open(grey.title, size, JSON.stringify(grey.cards), grey.portraits)
          : undefined;
      return pages.length;
    },

    async show(first, end) {
      view.show(pages.slice(first, end));
      flushSync();
      await Promise.all(Array.from(document.querySelectorAll<HTMLImageElement>('.printout img'), loaded));
    },

    beginPdf: async () => !!(pdf = await openPdf?.()),

    write(first, end) {
      for (const page of pages.slice(first, end)) if ('side' in page) pdf?.add(page.side as Side<CardFace>);
    },

    async endPdf() {
      const base64 = (await pdf?.base64()) ?? '';
      pdf = undefined;
      return base64;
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
