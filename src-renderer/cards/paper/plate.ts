import { rowText, type OrderWords } from '@houndmaster/rules/encounter/order-words';
import type { Likeness } from '@houndmaster/rules/kennel/looks';
import type { Line, Voice } from '@houndmaster/rules/print/flow';
import { OUTLINE_BOX } from '../../ui/outlines';
import { DICE_WIDTH, Ink } from './ink';
import { baselineDrop, FINE, widthIn, type Setting, type Style } from './measure-text';

/** Lines that are already broken. `y` is the top of the first. */
export interface TextBlock {
  text: string;
  x: number;
  y: number;
  style: Style;
  size: number;
  pitch: number;
}

/** It is as tall as `height`, and centred on `x`. A portrait is square, and an outline is wider. */
export interface Picture {
  likeness: Likeness;
  x: number;
  y: number;
  height: number;
  /** For a blank card. */
  faint?: boolean;
}

/** A line is centred in its pitch, as CSS has it. */
export const baselineOf = ({ y, style, size, pitch }: TextBlock, line: number): number =>
  y + (line + 0.5) * pitch + baselineDrop(style) * size;

export const squareOf = ({ x, y, height }: Picture) => ({ left: x - height / 2, top: y, side: height });

export const outlineGrey = ({ faint }: Picture): string => (faint ? '#bbb' : '#000');

export function outlinePlace({ x, y, height }: Picture) {
  const scale = height / OUTLINE_BOX.height;
  return { left: x - (OUTLINE_BOX.width * scale) / 2, top: y, scale };
}

const DICE_AT = 96;
const voices: Voice[] = ['plain', 'aside'];

/** The room that `Plate.orders` takes across. */
export const ordersWidth = ({ heading, rows }: OrderWords): number =>
  Math.max(
    FINE.measure(heading, 'aside'),
    ...rows.map(
      (row) => DICE_AT + (row.faces ? DICE_WIDTH + 3 : 0) + widthIn.strong(rowText(row), FINE.plain),
    ),
  );

/** All that is on one face or page, with its place. `PlateView` shows it, `CardPdf` puts it in a PDF, and `paint.ts` in a PNG. */
export class Plate {
  readonly ink = new Ink();
  readonly texts: TextBlock[] = [];
  readonly pictures: Picture[] = [];

  write(
    text: string,
    x: number,
    y: number,
    style: Style,
    size: number,
    pitch = Math.round(size * 1.2),
  ): this {
    if (text.trim()) this.texts.push({ text, x, y, style, size, pitch });
    return this;
  }

  /** One line, of which a `share` lies to the left of `x`: a half centres it, and the whole ends it there. */
  align(share: number, text: string, x: number, y: number, style: Style, size: number, pitch?: number): this {
    return this.write(text, x - share * widthIn[style](text, size), y, style, size, pitch);
  }

  /** Each voice is one block of text, with the other's lines left blank: few boxes make for quick printing. */
  lines(lines: readonly Line[], left: number, top: number, margin: number, type: Setting): this {
    const block = (part: (line: Line) => string) => lines.map(part).join('\n').trimEnd();
    this.write(
      block(({ label }) => label),
      left,
      top,
      'label',
      type.label,
      type.pitch,
    );
    for (const wanted of voices)
      this.write(
        block(({ voice, text }) => (voice === wanted ? text : '')),
        left + margin,
        top,
        wanted,
        type[wanted],
        type.pitch,
      );
    return this;
  }

  /** A heading, and under it each row's words, dice and good faces. */
  orders({ heading, rows }: OrderWords, left: number, top: number): this {
    const { pitch, plain, aside } = FINE;
    const column = (x: number, style: Style, texts: string[]) =>
      this.write(texts.join('\n').trimEnd(), left + x, top + pitch, style, plain, pitch);
    this.write(heading, left, top - 1, 'aside', aside, pitch);
    column(
      0,
      'plain',
      rows.map(({ label }) => label),
    );
    column(
      DICE_AT,
      'strong',
      rows.map((row) => (row.faces ? '' : rowText(row))),
    );
    column(
      DICE_AT + DICE_WIDTH + 3,
      'strong',
      rows.map((row) => (row.faces ? rowText(row) : '')),
    );
    for (const [row, { faces }] of rows.entries())
      if (faces) this.ink.dice(left + DICE_AT, top + (row + 1.5) * pitch, faces);
    return this;
  }

  picture(picture: Picture): this {
    this.pictures.push(picture);
    return this;
  }
}
