// Shares blocks of known height among full pages.
import { chunks, resumed, type Line } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import type { Setting } from './measure-text';
import { Plate } from './plate';

/** The room that a page with a running head leaves. */
export const SHEET = { left: 44, top: 80, bottom: 40 };

export interface Block {
  height: number;
  draw(plate: Plate, top: number): void;
  /** A heading is never the last thing on a page. */
  keepsWithNext?: boolean;
}

export function paged(blocks: readonly Block[], page: Size): Plate[] {
  const plates: Plate[] = [];
  let top = Infinity;
  for (const [index, { height, draw, keepsWithNext }] of blocks.entries()) {
    const needed = height + ((keepsWithNext && blocks[index + 1]?.height) || 0);
    if (top + needed > page.height - SHEET.bottom) {
      plates.push(new Plate());
      top = SHEET.top;
    }
    draw(plates.at(-1) as Plate, top);
    top += height;
  }
  return plates;
}

/** Lines in runs that each fit a page, with room to spare for a heading. There is always one. */
export function pageRuns(lines: readonly Line[], page: Size, { pitch }: Setting): Line[][] {
  const runs = chunks(lines, Math.floor((page.height - SHEET.top - SHEET.bottom - 64) / pitch)).map(resumed);
  return runs.length ? runs : [[]];
}
