import { chunks, linesOf, wrap, type Line } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import type { SceneSheet, SheetEntry, Tally } from '@houndmaster/rules/print/scene-sheet';
import { paged, pageRuns, SHEET, type Block } from './blocks';
import { boxesSize } from './ink';
import { FINE } from './measure-text';
import type { Plate } from './plate';

const { left } = SHEET;
const MARGIN = 84;
/** A creature's hit points stand on the right, and a band's under its figures. */
const TALLY_WIDTH = 190;
const TALLY_LABEL = 46;
const MOST_BOX_ROWS = 6;
const GAP = 5;

const labelOf = ({ name, hp, wounds }: Tally) => `${name && `${name}: `}${hp - wounds} hp`;
const sizeOf = ({ hp }: Tally) => boxesSize(TALLY_WIDTH - TALLY_LABEL, hp, MOST_BOX_ROWS);

function drawTally(plate: Plate, tally: Tally, x: number, top: number): void {
  const { hp, wounds } = tally;
  plate.align(1, labelOf(tally), x + TALLY_LABEL - 3, top, 'plain', FINE.plain, FINE.pitch);

  plate.ink.tickBoxes(x + TALLY_LABEL, top + 2, TALLY_WIDTH - TALLY_LABEL, hp, wounds, MOST_BOX_ROWS);
}

/** As many to a row as the widest of them allows. */
function tallyRows(tallies: Tally[], width: number): Block[] {
  const pitch = TALLY_LABEL + Math.max(...tallies.map((tally) => sizeOf(tally).width));
  return chunks(tallies, Math.floor(width / pitch)).map((row) => ({
    height: Math.max(...row.map((tally) => sizeOf(tally).height)) + 3,
    draw: (plate, top) =>
      row.forEach((tally, index) => drawTally(plate, tally, left + MARGIN - 20 + index * pitch, top)),
  }));
}

function textBlocks(lines: Line[], page: Size, margin: number): Block[] {
  return pageRuns(lines, page, FINE).map((run) => ({
    height: run.length * FINE.pitch,
    draw: (plate, top) => plate.lines(run, left, top, margin, FINE),
  }));
}

function entryBlocks({ name, figures, remarks, tallies }: SheetEntry, page: Size): Block[] {
  const width = page.width - 2 * left;
  const lone = tallies.length === 1 ? tallies[0] : undefined;
  const column = { margin: 0, width: width - MARGIN - (lone ? TALLY_WIDTH + 6 : 0), measure: FINE.measure };
  const lines = linesOf(
    [
      { label: '', text: figures },
      { label: '', text: remarks, voice: 'aside' },
    ],
    column,
  );
  for (const [at, label] of wrap(name, MARGIN - 6, (text) => FINE.measure(text, 'label')).entries())
    lines[at] = { text: '', voice: 'plain', ...lines[at], label, under: label };
  const [first, ...rest] = textBlocks(lines, page, MARGIN) as [Block, ...Block[]];
  const head: Block = {
    height: Math.max(first.height, lone ? sizeOf(lone).height : 0),
    keepsWithNext: true,
    draw(plate, top) {
      first.draw(plate, top);
      if (lone) drawTally(plate, lone, left + width - TALLY_WIDTH, top);
    },
  };
  const rule: Block = { height: GAP, draw: (plate, top) => plate.ink.line('ruling', left, top + 2, width) };
  return [head, ...rest, ...(lone ? [] : tallyRows(tallies, width - MARGIN + 20)), rule];
}

export function scenePages({ notes, sides }: SceneSheet, page: Size): Plate[] {
  const width = page.width - 2 * left;
  const heading = (text: string): Block => ({
    height: 26,
    keepsWithNext: true,
    draw: (plate, top) =>
      plate.write(text, left, top + 3, 'label', 15, 19).ink.line('rule', left, top + 22, width),
  });
  const opening = linesOf([{ label: '', text: notes, voice: 'aside' }], {
    margin: 0,
    width,
    measure: FINE.measure,
  });
  return paged(
    [
      ...textBlocks(opening, page, 0),
      ...sides.flatMap((side) => [
        heading(side.heading),
        ...side.entries.flatMap((entry) => entryBlocks(entry, page)),
      ]),
    ],
    page,
  );
}
