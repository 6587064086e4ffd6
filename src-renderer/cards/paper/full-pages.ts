// Sets the GM's sheet and the service record on full pages.
import type { Card } from '@houndmaster/rules/print/card';
import type { Dossier, ServiceRecord } from '@houndmaster/rules/print/dossier';
import { chunks, linesOf, resumed, type Line } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import { LINE_HEIGHT, measure, oneLine, setName, type SetName } from './measure-text';

export const GM_SHEET = { left: 44, top: 80, bottom: 44, margin: 76, ordersWidth: 218, headLines: 2 };
export const RECORD = { left: 76, top: 104, bottom: 76, margin: 136, headLines: 11 };

/** A dog, or the part of it that is on one page of the GM's sheet. `at` counts lines from the top. */
export interface GmBlock {
  dossier: Dossier;
  name: SetName;
  kind: string;
  at: number;
  lines: Line[];
  continued: boolean;
}

const linesOn = (page: Size, { top, bottom }: { top: number; bottom: number }) =>
  Math.floor((page.height - top - bottom) / LINE_HEIGHT);

function heading(card: Card, width: number, largest: number, kindWidth: number) {
  const name = setName(card.name, width, largest);
  const kind = oneLine(card.kind, kindWidth, (text) => measure(text, 'aside'));
  const wholes = [
    { label: 'Name', text: name.whole },
    { label: 'Breed', text: kind.whole },
  ];
  return { name, kind: kind.text, wholes };
}

/** A dog is never split between pages unless it is longer than one. */
export function gmPages(dossiers: Dossier[], page: Size): GmBlock[][] {
  const { left, margin, ordersWidth, headLines } = GM_SHEET;
  const room = linesOn(page, GM_SHEET);
  const column = { margin: margin - 4, width: page.width - 2 * left - margin - ordersWidth - 12, measure };
  const pages: GmBlock[][] = [];
  let at = room;
  for (const dossier of dossiers) {
    const { name, kind, wholes } = heading(dossier.card, 250, 20, page.width - 2 * left - ordersWidth - 270);
    const parts = chunks(linesOf([...wholes, ...dossier.passages], column), room - headLines);
    for (const [index, lines] of parts.entries()) {
      const height = headLines + Math.max(lines.length, 4);
      if (at + height > room) {
        pages.push([]);
        at = 0;
      }
      pages.at(-1)?.push({ dossier, name, kind, at, lines: resumed(lines), continued: index > 0 });
      at += height + 0.5;
    }
  }
  return pages;
}

export interface RecordPageText {
  card: Card;
  name: SetName;
  kind: string;
  first: boolean;
  lines: Line[];
}

/** Each dog begins a new page. */
export function recordPages({ card, passages, history }: ServiceRecord, page: Size): RecordPageText[] {
  const { left, margin, headLines } = RECORD;
  const room = linesOn(page, RECORD);
  const width = page.width - 2 * left;
  const column = { margin: margin - 8, width: width - margin, measure };
  const { name, kind, wholes } = heading(card, width, 44, width);
  const gap: Line = { label: '', text: '', voice: 'plain', under: '' };
  const lines = [...linesOf([...wholes, ...passages], column), gap, ...linesOf(history, column)];
  const opening = room - headLines;
  return [lines.slice(0, opening), ...chunks(lines.slice(opening), room)].map((lines, index) => ({
    card,
    name: index ? setName(card.name, width, 20) : name,
    kind,
    first: !index,
    lines: resumed(lines),
  }));
}
