import type { Portraits } from '@houndmaster/rules/model/portraits';
import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
import { CARD, duplexEdge, impose, type Side, type Size } from '@houndmaster/rules/print/imposition';
import { isOfCards, pageSize, type Printout } from '@houndmaster/rules/print/printout';
import type { ReferenceChapter } from '@houndmaster/rules/reference/quick-reference';
import { facesOf, type CardFace } from './faces';
import { gmPages } from './gm-pages';
import { PIXELS_PER_POINT } from './ink';
import { BODY, oneLine, widthIn } from './measure-text';
import type { Plate } from './plate';
import { pricePages } from './price-pages';
import { recordPages } from './record-pages';
import { scenePages } from './scene-pages';

export type Face = CardFace | { side: 'box' | 'scales' };

type Contents =
  | { side: Side<Face> }
  /** A page that is numbered has a running head. */
  | { plate: Plate; number?: number; of?: number }
  | { chapters: ReferenceChapter[] };

/** One printed side. Its size is in pixels. */
export type Page = {
  size: Size;
  title: string;
  date: string;
  caption: string;
  portraits: Portraits;
} & Contents;

/** Chromium rounds the paper's size, and a page that is a hair too tall is followed by a blank one. */
const SLACK = 2;

/** The calibration page is printed with no offset, so that what is read from it is the offset to type. */
function calibration({ width, height }: Size): Contents[] {
  const centre = { x: (width - CARD.width) / 2, y: (height - CARD.height) / 2 };
  return (['box', 'scales'] as const).map((side) => ({ side: { faces: [{ face: { side }, ...centre }] } }));
}

const numbered = (plates: Plate[]): Contents[] =>
  plates.map((plate, index) => ({ plate, number: index + 1, of: plates.length }));

/** The fonts must have been loaded. */
export function pagesOf(printout: Printout, settings: PrintSettings): Page[] {
  const points = pageSize(printout.kind, settings);
  const size = {
    width: Math.floor(points.width * PIXELS_PER_POINT),
    height: Math.floor(points.height * PIXELS_PER_POINT) - SLACK,
  };

  function contents(): Contents[] {
    switch (printout.kind) {
      case 'cards':
      case 'blank':
        return impose<Face>(printout.cards.flatMap(facesOf), settings).map((side) => ({ side }));
      case 'calibration':
        return calibration(points);
      case 'gm-sheet':
        return numbered(gmPages(printout.dossiers, size));
      case 'scene':
        return numbered(scenePages(printout.sheet, size));
      case 'prices':
        return numbered(pricePages(printout.lots, size));
      case 'record':
        return printout.records
          .flatMap((record) => recordPages(record, size, date))
          .map((plate) => ({ plate }));
      case 'reference':
        return printout.pages.map((chapters) => ({ chapters }));
    }
  }

  const title = oneLine(printout.title, 420, (text) => widthIn.label(text, 22)).text;
  const date = oneLine(printout.date, 190, (text) => BODY.measure(text, 'aside')).text;
  const twoSided = isOfCards(printout.kind) && duplexEdge(settings);
  const caption = (index: number) =>
    twoSided
      ? `${settings.paper === 'card' ? 'Card' : 'Sheet'} ${Math.floor(index / 2) + 1}, ${index % 2 ? 'back' : 'front'}`
      : `Page ${index + 1}`;
  const { portraits } = printout;
  return contents().map((page, index) => ({
    size,
    title,
    date,
    portraits,
    caption: caption(index),
    ...page,
  }));
}

/** The pages that a printout adds to its own beginning, numbered as they will print. One that they share is among them. */
export function pagesAfter(
  earlier: Printout | undefined,
  printout: Printout,
  settings: PrintSettings,
): Page[] {
  const contents = (page?: Page) => JSON.stringify({ ...page, of: 0, portraits: 0 });
  const passed = earlier ? pagesOf(earlier, settings) : [];
  const pages = pagesOf(printout, settings);
  return pages.slice(
    Math.max(
      0,
      pages.findIndex((page, index) => index >= passed.length || contents(page) !== contents(passed[index])),
    ),
  );
}
