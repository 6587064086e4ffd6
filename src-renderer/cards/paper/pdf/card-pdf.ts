// Writes cards straight into a PDF, which is several times as quick as having Chromium print them.
import {
  drawSvgPath,
  FillRule,
  grayscale,
  LineCapStyle,
  PDFDocument,
  PDFName,
  type PDFRef,
} from '@cantoo/pdf-lib';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import type { Side, Size } from '@houndmaster/rules/print/imposition';
import { strFromU8 } from 'fflate';
import { outlines } from '../../../ui/outlines';
import { cardPlate } from '../card-plate';
import { cutMarks } from '../cut-marks';
import { FACE, type CardFace } from '../faces';
import { INK_SCALE, penList, PIXELS_PER_POINT, type Ink } from '../ink';
import type { Style } from '../measure-text';
import { baselineOf, outlineGrey, outlinePlace, squareOf, type Picture, type TextBlock } from '../plate';
import { fontKey, TypeCase } from './type-case';

type Brush = Partial<Parameters<typeof drawSvgPath>[1]>;

const greyOf = (colour?: string) => (colour ? grayscale(parseInt(colour.charAt(1), 16) / 15) : undefined);
const short = (value: number) => Math.round(value * 1000) / 1000;
const transform = (scale: number, x: number, y: number) =>
  `${short(scale)} 0 0 ${short(scale)} ${short(x)} ${short(y)} cm`;
const REACH = 10_000;
const NO_BRUSH = { x: 0, y: 0, scale: 1, color: undefined, borderColor: undefined, borderWidth: 0 };

/** Its pages are drawn in CSS pixels from the top left, as plates are laid out. */
export class CardPdf {
  private readonly cases: Record<Style, TypeCase>;
  private readonly portraits = new Map<string, PDFRef>();
  private readonly forms = new Map<string, PDFRef>();
  /** Every form has these: the bounds of its drawing, and the fonts. */
  private readonly anywhere: PDFRef;
  private readonly resources: PDFRef;
  /** What the page in hand draws, by name. */
  private used: Record<string, PDFRef> = {};

  private constructor(
    private readonly pdf: PDFDocument,
    private readonly size: Size,
  ) {
    const of = (style: Style) => new TypeCase(pdf, style);
    this.cases = { plain: of('plain'), strong: of('strong'), aside: of('aside'), label: of('label') };
    this.anywhere = pdf.context.register(pdf.context.obj([-REACH, -REACH, REACH, REACH]));
    this.resources = pdf.context.nextRef();
  }

  /** `text` is all that users wrote on the cards. Undefined if it needs the system's fonts, or has marks that must be shaped. */
  static async open(
    title: string,
    size: Size,
    text: string,
    portraits: Portraits,
  ): Promise<CardPdf | undefined> {
    if (/[\p{M}\p{Cf}]/u.test(text)) return undefined;
    const made = new CardPdf(await PDFDocument.create({ updateMetadata: false }), size);
    const letters = new Set(['a', ...(text.match(/[^\s -~]/gu) ?? [])]);
    const stocked = await Promise.all(Object.values(made.cases).map((typeCase) => typeCase.stock(letters)));
    if (stocked.includes(false)) return undefined;
    const { context } = made.pdf;
    const fonts = Object.values(made.cases).flatMap(({ fonts }) => [...fonts.keys()]);
    context.assign(
      made.resources,
      context.obj({ Font: Object.fromEntries(fonts.map((font) => [fontKey(font), font.ref])) }),
    );
    made.pdf.setTitle(title);
    for (const [key, base64] of Object.entries(portraits))
      if (base64) made.portraits.set(key, (await made.pdf.embedJpg(base64)).ref);
    return made;
  }

  add({ faces, marks }: Side<CardFace>): void {
    const { width, height } = this.size;
    const points = 1 / PIXELS_PER_POINT;
    const operators = [`${points} 0 0 ${-points} 0 ${height} cm 1 j`, marks ? this.ink(cutMarks(marks)) : ''];
    for (const { face, x, y, upsideDown } of faces) {
      const { ink, pictures, texts } = cardPlate(face);
      operators.push(
        `q ${transform(1, x * PIXELS_PER_POINT, y * PIXELS_PER_POINT)}`,
        upsideDown ? transform(-1, FACE.width, FACE.height) : '',
        `0 0 ${FACE.width} ${FACE.height} re W n`,
        this.ink(ink),
        ...pictures.map((picture) => this.picture(picture)),
        ...texts.map((block) => this.text(block)),
        'Q',
      );
    }
    const { context, catalog } = this.pdf;
    // The library's own way to add a page walks all the pages before it.
    const page = context.obj({
      Type: 'Page',
      Parent: catalog.get(PDFName.of('Pages')),
      MediaBox: [0, 0, width, height],
      Contents: context.register(context.stream(operators.join('\n'))),
      Resources: { XObject: this.used },
    });
    catalog.Pages().pushLeafNode(context.register(page));
    this.used = {};
  }

  async base64(): Promise<string> {
    return btoa(
      strFromU8(
        await this.pdf.save({ useObjectStreams: false, objectsPerTick: Infinity, addDefaultPage: false }),
        true,
      ),
    );
  }

  private show(object: PDFRef): string {
    this.used[`X${object.objectNumber}`] = object;
    return `/X${object.objectNumber} Do`;
  }

  /** Most ink and most text are the same on many cards, so each piece is written once and shown by name. */
  private form(key: string, write: () => string): string {
    let form = this.forms.get(key);
    if (!form) {
      const { context } = this.pdf;
      const heading = { Type: 'XObject', Subtype: 'Form', BBox: this.anywhere, Resources: this.resources };
      this.forms.set(key, (form = context.register(context.stream(write(), heading))));
    }
    return this.show(form);
  }

  private drawing(name: string, path: string, brush: Brush): string {
    // The library turns a path upside down, for a page that is drawn from the bottom.
    return this.form(name + path, () =>
      drawSvgPath(path, { ...NO_BRUSH, matrix: [1, 0, 0, -1, 0, 0], ...brush }).join('\n'),
    );
  }

  private ink({ paths }: Ink): string {
    let operators = '';
    for (const [pen, { width, stroke, fill }] of penList) {
      const path = paths[pen];
      if (path)
        operators += ` ${this.drawing(pen, path, {
          scale: 1 / INK_SCALE,
          color: greyOf(fill),
          borderColor: greyOf(stroke),
          borderWidth: width * INK_SCALE,
          borderLineCap: LineCapStyle.Round,
        })}`;
    }
    return operators;
  }

  private picture(picture: Picture): string {
    const { build, portrait = '' } = picture.likeness;
    const image = this.portraits.get(portrait);
    if (image) {
      const { left, top, side } = squareOf(picture);
      return `q ${side} 0 0 ${-side} ${left} ${top + side} cm ${this.show(image)} Q 1 w ${left} ${top} ${side} ${side} re S`;
    }
    const { left, top, scale } = outlinePlace(picture);
    const grey = outlineGrey(picture);
    const outline = this.drawing(grey, outlines[build], { color: greyOf(grey), fillRule: FillRule.EvenOdd });
    return `q ${transform(scale, left, top)} ${outline} Q`;
  }

  private text(block: TextBlock): string {
    const { text, x, y, style, size, pitch } = block;
    const set = (line: string, index: number) =>
      line &&
      `${size} 0 0 ${-size} ${short(x)} ${short(baselineOf(block, index))} Tm${this.cases[style].set(line)}`;
    return this.form(
      `${style} ${x} ${y} ${size} ${pitch} ${text}`,
      () => `BT ${text.split('\n').map(set).join('\n')} ET`,
    );
  }
}
