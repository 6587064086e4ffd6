import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
import { CARD, duplexEdge, impose, type Side, type Size } from '@houndmaster/rules/print/imposition';
import { isOfCards, pageSize, type Printout } from '@houndmaster/rules/print/printout';
import type { ReferenceChapter } from '@houndmaster/rules/reference/quick-reference';
import { facesOf, type CardFace } from './faces';
import { gmPages, recordPages, type GmBlock, type RecordPageText } from './full-pages';
import { PIXELS_PER_POINT } from './ink';
import { measure, oneLine, widthIn } from './measure-text';

export type Face = CardFace | { side: 'box' | 'scales' };

type Contents =
  | { side: Side<Face> }
  | { blocks: GmBlock[]; number: number; of: number }
  | { record: RecordPageText }
  | { chapters: ReferenceChapter[] };

/** One printed side. Its size is in pixels. */
export type Page = { size: Size; title: string; date: string; caption: string } & Contents;

/** Chromium rounds the paper's size, and a page that is a hair too tall is followed by a blank one. */
const SLACK = 2;

/** The calibration page is printed with no offset, so that what is read from it is the offset to type. */
function calibration({ width, height }: Size): Contents[] {
  const centre = { x: (width - CARD.width) / 2, y: (height - CARD.height) / 2 };
  return (['box', 'scales'] as const).map((side) => ({ side: { faces: [{ face: { side }, ...centre }] } }));
}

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
        return gmPages(printout.dossiers, size).map((blocks, index, all) => ({
          blocks,
          number: index + 1,
          of: all.length,
        }));
      case 'record':
        return printout.records.flatMap((record) => recordPages(record, size)).map((record) => ({ record }));
      case 'reference':
        return [{ chapters: printout.chapters }];
    }
  }

  const title = oneLine(printout.title, 420, (text) => widthIn.label(text, 22)).text;
  const date = oneLine(printout.date, 190, (text) => measure(text, 'aside')).text;
  const twoSided = isOfCards(printout.kind) && duplexEdge(settings);
  const caption = (index: number) =>
    twoSided
      ? `${settings.paper === 'card' ? 'Card' : 'Sheet'} ${Math.floor(index / 2) + 1}, ${index % 2 ? 'back' : 'front'}`
      : `Page ${index + 1}`;
  return contents().map((page, index) => ({ size, title, date, caption: caption(index), ...page }));
}

/** The pages that a printout adds to its own beginning, numbered as they will print. One that they share is among them. */
export function pagesAfter(
  earlier: Printout | undefined,
  printout: Printout,
  settings: PrintSettings,
): Page[] {
  const contents = (page?: Page) => JSON.stringify({ ...page, of: 0 });
  const passed = earlier ? pagesOf(earlier, settings) : [];
  const pages = pagesOf(printout, settings);
  return pages.slice(
    Math.max(
      0,
      pages.findIndex((page, index) => index >= passed.length || contents(page) !== contents(passed[index])),
    ),
  );
}
