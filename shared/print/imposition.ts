// Where cards fall on paper. Lengths are in points, from the top left corner of a page.
import type { Layout, Paper } from '../model/paper';
import type { PrintSettings } from '../model/print-settings';

export interface Size {
  width: number;
  height: number;
}

export const CARD: Size = { width: 360, height: 216 };
export const POINTS_PER_MM = 72 / 25.4;

export const papers: Record<Paper, { name: string; short: number; long: number }> = {
  card: { name: '3 × 5 in cards', short: CARD.height, long: CARD.width },
  letter: { name: 'Letter', short: 612, long: 792 },
  a4: { name: 'A4', short: 595, long: 842 },
};

/** Columns and rows count faces: a fold-over card takes a whole row. */
export const layouts: Record<Layout, { name: string; columns: number; rows: number }> = {
  one: { name: 'One to a page', columns: 1, rows: 1 },
  three: { name: 'Three to a sheet', columns: 1, rows: 3 },
  four: { name: 'Four to a sheet', columns: 2, rows: 2 },
  fold: { name: 'Fold-over, one-sided', columns: 2, rows: 2 },
};

export const upright = (paper: Paper): Size => ({ width: papers[paper].short, height: papers[paper].long });

/** The paper turned so that it holds the layout, or undefined if it does neither way. */
export function pageFor(paper: Paper, layout: Layout): Size | undefined {
  const { columns, rows } = layouts[layout];
  const tall = upright(paper);
  return [tall, { width: tall.height, height: tall.width }].find(
    ({ width, height }) => columns * CARD.width <= width && rows * CARD.height <= height,
  );
}

/** The remembered layout, unless it does not fit the paper. */
export const layoutInUse = ({ paper, layout }: PrintSettings): Layout =>
  pageFor(paper, layout) ? layout : 'one';

export const cardPage = (settings: PrintSettings): Size =>
  pageFor(settings.paper, layoutInUse(settings)) as Size;

/** The edge to turn the paper on; undefined where it is printed on one side. A card turns like a book's leaf. */
export function duplexEdge(settings: PrintSettings): PrintSettings['edge'] | undefined {
  if (layoutInUse(settings) === 'fold') return undefined;
  return settings.paper === 'card' ? 'short' : settings.edge;
}

export function cardsPerSheet(settings: PrintSettings): number {
  const layout = layoutInUse(settings);
  return layouts[layout].rows * (layout === 'fold' ? 1 : layouts[layout].columns);
}

export interface Placed<Face> {
  face: Face;
  x: number;
  y: number;
  upsideDown?: boolean;
}

export interface Side<Face> {
  faces: Placed<Face>[];
  /** The lines to cut and to fold along, on the side that is marked. */
  marks?: { across: number[]; down: number[]; fold?: number };
}

/** The printed sides of the sheets that hold `cards`, in the order that they go through the printer. */
export function impose<Face>(
  cards: readonly { front: Face; back: Face }[],
  settings: PrintSettings,
): Side<Face>[] {
  const { columns, rows } = layouts[layoutInUse(settings)];
  const page = cardPage(settings);
  const edge = duplexEdge(settings);
  const perSheet = cardsPerSheet(settings);
  const perRow = perSheet / rows;
  const left = (page.width - columns * CARD.width) / 2;
  const top = (page.height - rows * CARD.height) / 2;
  const turnsSideways = (edge === 'long') === page.height > page.width;
  const steps = (first: number, size: number, count: number) =>
    Array.from({ length: count + 1 }, (_, step) => first + step * size);

  const sides: Side<Face>[] = [];
  for (let first = 0; first < cards.length; first += perSheet) {
    const placed = cards.slice(first, first + perSheet).map((card, index) => ({
      ...card,
      x: left + (index % perRow) * CARD.width,
      y: top + Math.floor(index / perRow) * CARD.height,
    }));
    const fronts = placed.map(({ front, x, y }) => ({ face: front, x, y }));
    const across = steps(top, CARD.height, Math.ceil(placed.length / perRow));
    if (!edge) {
      sides.push({
        faces: [...fronts, ...placed.map(({ back, x, y }) => ({ face: back, x: x + CARD.width, y }))],
        marks: { across, down: [left, page.width - left], fold: page.width / 2 },
      });
      continue;
    }
    const marks = left ? { across, down: steps(left, CARD.width, columns) } : undefined;
    const backs = placed.map(({ back, x, y }) => ({
      face: back,
      x: (turnsSideways ? page.width - CARD.width - x : x) + settings.offsetX * POINTS_PER_MM,
      y: (turnsSideways ? y : page.height - CARD.height - y) + settings.offsetY * POINTS_PER_MM,
      upsideDown: !turnsSideways,
    }));
    sides.push({ faces: fronts, marks }, { faces: backs });
  }
  return sides;
}
