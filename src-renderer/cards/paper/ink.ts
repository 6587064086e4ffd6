export const PIXELS_PER_POINT = 4 / 3;

/** Paths are in tenths of a pixel, since whole numbers are the quickest to write into a PDF. */
export const INK_SCALE = 10;
const n = (pixels: number) => Math.round(pixels * INK_SCALE);

/** The pens, in the order that they draw. A dot is a stroke of no length, which costs far less than a circle. */
const pens = {
  ruling: { width: 0.5, stroke: '#aaa' },
  hairline: { width: 0.6, stroke: '#000' },
  rule: { width: 1.4, stroke: '#000' },
  pip: { width: 7.4, stroke: '#000' },
  hollow: { width: 6, stroke: '#fff' },
  die: { width: 4, stroke: '#000', fill: '#000' },
  goodSpot: { width: 2.3, stroke: '#fff' },
  badSpot: { width: 1.9, stroke: '#666' },
};
type Pen = keyof typeof pens;

export const penList = Object.entries(pens) as [Pen, { width: number; stroke: string; fill?: string }][];

// prettier-ignore
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const EMPTY_DIE = 'h84l15 15v84l-15 15h-84l-15-15v-84z';
const DIE_PITCH = 14;
export const DICE_WIDTH = 6 * DIE_PITCH;
const PIP_PITCH = 9;
const BOX = 9;
const BOX_GROUP = 5;
const GROUP_GAP = 5;

const BOX_ROW_PITCH = 12;

const boxLeft = (box: number) => box * BOX + Math.floor(box / BOX_GROUP) * GROUP_GAP;
const boxesAcross = (room: number) => BOX_GROUP * Math.floor((room + GROUP_GAP) / boxLeft(BOX_GROUP));

/** The room that `Ink.tickBoxes` takes. */
export function boxesSize(room: number, count: number, mostRows = 1) {
  const across = boxesAcross(room);
  const fits = count <= across * mostRows;
  const rows = fits ? Math.ceil(count / across) : 1;
  return {
    fits,
    width: fits ? boxLeft(Math.min(count, across) - 1) + BOX : room,
    height: rows * BOX_ROW_PITCH,
  };
}

/** All the lines, pips and dice of a face or a page, as one path for each pen. */
export class Ink {
  readonly paths: Partial<Record<Pen, string>> = {};

  line(pen: Pen, x: number, y: number, across: number, down = 0): this {
    return this.draw(pen, `M${n(x)} ${n(y)}l${n(across)} ${n(down)}`);
  }

  box(pen: Pen, x: number, y: number, width: number, height = width): this {
    return this.draw(pen, `M${n(x)} ${n(y)}h${n(width)}v${n(height)}h${n(-width)}z`);
  }

  /** A double border, whose inner line steps in at the corners. */
  frame(inset: number, width: number, height: number): this {
    const [near, step] = [inset + 3, n(5)];
    const [across, down] = [n(width - 2 * near) - 2 * step, n(height - 2 * near) - 2 * step];
    return this.box('rule', inset, inset, width - 2 * inset, height - 2 * inset).draw(
      'hairline',
      `M${n(near) + step} ${n(near)}h${across}v${step}h${step}v${down}h${-step}v${step}h${-across}v${-step}h${-step}v${-down}h${step}z`,
    );
  }

  /** Ten pips from `x`, centred on `y`. */
  pips(x: number, y: number, filled: number): this {
    for (let pip = 0; pip < 10; pip++) {
      this.dot('pip', x + pip * PIP_PITCH, y);
      if (pip >= filled) this.dot('hollow', x + pip * PIP_PITCH, y);
    }
    return this;
  }

  /** Six faces from `x`, centred on `y`, with the good ones filled. */
  dice(x: number, y: number, good: readonly number[]): this {
    for (const [index, spots] of SPOTS.entries()) {
      const [centre, isGood] = [x + 6 + index * DIE_PITCH, good.includes(index + 1)];
      if (isGood) this.box('die', centre - 4, y - 4, 8);
      else this.draw('hairline', `M${n(centre - 4.2)} ${n(y - 5.7)}${EMPTY_DIE}`);
      for (const cell of spots)
        this.dot(
          isGood ? 'goodSpot' : 'badSpot',
          centre + ((cell % 3) - 1) * 3,
          y + (Math.floor(cell / 3) - 1) * 3,
        );
    }
    return this;
  }

  /** A box for each hit point, in fives, with the first `struck` crossed off. Too many get a line for a tally. */
  tickBoxes(x: number, y: number, room: number, count: number, struck = 0, mostRows = 1): this {
    if (!boxesSize(room, count, mostRows).fits) return this.line('hairline', x, y + BOX, room);
    const across = boxesAcross(room);
    for (let box = 0; box < count; box++) {
      const [left, top] = [x + boxLeft(box % across), y + Math.floor(box / across) * BOX_ROW_PITCH];
      if (box % BOX_GROUP) this.line('hairline', left, top, 0, BOX);
      else this.box('hairline', left, top, Math.min(BOX_GROUP, count - box) * BOX, BOX);
      if (box < struck) this.line('hairline', left, top + BOX, BOX, -BOX);
    }
    return this;
  }

  private dot(pen: Pen, x: number, y: number): this {
    return this.line(pen, x, y, 1 / INK_SCALE);
  }

  private draw(pen: Pen, path: string): this {
    this.paths[pen] = (this.paths[pen] ?? '') + path;
    return this;
  }
}
