import { linesOf } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import type { Lot } from '@houndmaster/rules/print/price-list';
import { paged, pageRuns, SHEET, type Block } from './blocks';
import { dogHeading } from './heading';
import { BODY } from './measure-text';
import type { Plate } from './plate';

const PICTURE = { width: 104, height: 64 };
const PRICE_WIDTH = 110;

function lotBlocks({ card, price, passages }: Lot, page: Size): Block[] {
  const [left, right] = [SHEET.left + PICTURE.width, page.width - SHEET.left];
  const heading = dogHeading(card, right - left - PRICE_WIDTH);
  const wholes = heading.wholes.map(({ text }) => ({ label: '', text }));
  const lines = linesOf([...wholes, ...passages], { margin: 0, width: right - left, measure: BODY.measure });
  return pageRuns(lines, page, BODY).map((run) => {
    const height = heading.height + Math.max(3, run.length) * BODY.pitch + 10;
    return {
      height,
      draw(plate, top) {
        if (card.likeness)
          plate.picture({ likeness: card.likeness, x: SHEET.left + 45, y: top + 8, height: PICTURE.height });
        heading.draw(plate, left, top).align(1, price, right, top, 'label', 20, heading.height);
        plate.lines(run, left, top + heading.height, 0, BODY);
        plate.ink.line('ruling', SHEET.left, top + height - 2, right - SHEET.left);
      },
    };
  });
}

export const pricePages = (lots: Lot[], page: Size): Plate[] =>
  paged(
    lots.flatMap((lot) => lotBlocks(lot, page)),
    page,
  );
