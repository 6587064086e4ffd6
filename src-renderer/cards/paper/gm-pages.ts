import type { Dossier } from '@houndmaster/rules/print/dossier';
import { linesOf } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import { paged, pageRuns, SHEET, type Block } from './blocks';
import { dogHeading } from './heading';
import { boxesSize } from './ink';
import { BODY, FINE } from './measure-text';
import type { Plate } from './plate';

const MARGIN = 70;
/** The wounds and the orders stand on the right. */
const SIDE_WIDTH = 250;
const MOST_BOX_ROWS = 8;

/** A dog is never split between pages unless it is longer than one. */
function dogBlocks({ card, wounds, passages }: Dossier, page: Size): Block[] {
  const { left } = SHEET;
  const width = page.width - 2 * left;
  const side = left + width - SIDE_WIDTH;
  const heading = dogHeading(card, width);
  const { rows, warning } = card.orders;
  const column = { margin: MARGIN - 4, width: width - MARGIN - SIDE_WIDTH - 12, measure: BODY.measure };
  const lines = linesOf([...heading.wholes, { label: 'Beware', text: warning }, ...passages], column);
  const boxes = boxesSize(SIDE_WIDTH, card.hp, MOST_BOX_ROWS).height + 8;
  return pageRuns(lines, page, BODY).map((run, index) => ({
    height: heading.height + Math.max(run.length * BODY.pitch, boxes + (rows.length + 1) * FINE.pitch) + 8,
    draw(plate, top) {
      const under = top + heading.height;
      heading
        .draw(plate, left, top, index ? 'continued' : undefined)
        .ink.line('hairline', left, under - 2, width);
      plate.lines(run, left, under, MARGIN, BODY);
      if (index) return;
      plate.ink.tickBoxes(side, under + 4, SIDE_WIDTH, card.hp, wounds, MOST_BOX_ROWS);
      if (rows.length) plate.orders(card.orders, side, under + boxes);
    },
  }));
}

export const gmPages = (dossiers: Dossier[], page: Size): Plate[] =>
  paged(
    dossiers.flatMap((dossier) => dogBlocks(dossier, page)),
    page,
  );
