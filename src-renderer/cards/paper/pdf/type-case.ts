// The app's own fonts, embedded in a PDF. Letters are spaced as the browser measured them when it broke the lines.
import fontkit, { type Font } from '@cantoo/fontkit';
import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';
import { widthIn, type Style } from '../measure-text';

const files = import.meta.glob<string>(
  [
    '../../../../node_modules/@fontsource/alegreya/files/*-{400-italic,700-normal}.woff',
    '../../../../node_modules/@fontsource/source-sans-3/files/*-{400,600}-normal.woff',
  ],
  { query: '?inline', import: 'default', exhaustive: true },
);

const endings: Record<Style, string> = {
  plain: '400-normal',
  strong: '600-normal',
  aside: '400-italic',
  label: '700-normal',
};

/** A style has a file for each script, which is loaded only if a letter needs it. */
const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese', 'cyrillic-ext', 'greek-ext'];

/** PDF widths are in thousandths of the type's size. */
const EM = 1000;

interface Glyph {
  font: PDFFont;
  hex: string;
  width: number;
}

/** Letters are set one at a time, so the fonts' large tables for joining and spacing them need not be read. */
const unshaped = {
  create(bytes: Uint8Array) {
    const font = fontkit.create(bytes) as Font;
    return Object.assign(font, { layout: (text: string) => ({ glyphs: font.glyphsForString(text) }) });
  },
};

/** The letters of one style. */
export class TypeCase {
  private readonly scripts: (() => Promise<string>)[];
  readonly fonts = new Map<PDFFont, Set<number>>();
  private readonly glyphs = new Map<string, Glyph>();
  private readonly steps = new Map<string, string>();

  constructor(
    private readonly pdf: PDFDocument,
    private readonly style: Style,
  ) {
    pdf.registerFontkit(unshaped);
    this.scripts = SCRIPTS.flatMap((script) =>
      Object.entries(files).flatMap(([file, load]) =>
        file.endsWith(`-${script}-${endings[style]}.woff`) ? load : [],
      ),
    );
  }

  /** Loads what these letters need. False if our fonts lack one. */
  async stock(letters: Iterable<string>): Promise<boolean> {
    for (const letter of letters) {
      while (!this.fontFor(letter)) {
        const load = this.scripts.shift();
        if (!load) return false;
        const font = await this.pdf.embedFont(await load(), { subset: true });
        // A font that turns out not to be needed must still have a letter.
        font.encodeText(' ');
        this.fonts.set(font, new Set(font.getCharacterSet()));
      }
    }
    return true;
  }

  /** The operators that show one line at a size of 1. */
  set(line: string): string {
    const letters = [...line];
    let [operators, inUse] = ['', undefined as PDFFont | undefined];
    for (const [index, letter] of letters.entries()) {
      const { font } = this.glyphOf(letter);
      if (font !== inUse) operators += `${inUse ? ']TJ' : ''}/${fontKey(font)} 1 Tf[`;
      inUse = font;
      operators += this.step(letter, letters[index + 1] ?? '');
    }
    return `${operators.replaceAll('><', '')}]TJ`;
  }

  private fontFor(letter: string): PDFFont | undefined {
    for (const [font, characters] of this.fonts) if (characters.has(letter.codePointAt(0) ?? 0)) return font;
    return undefined;
  }

  /** What has no shape, such as a tab or a thin space, is a space of its own width. */
  private glyphOf(letter: string): Glyph {
    let glyph = this.glyphs.get(letter);
    if (glyph) return glyph;
    const font = this.fontFor(letter);
    glyph = font
      ? { font, hex: font.encodeText(letter).toString(), width: font.widthOfTextAtSize(letter, EM) }
      : this.glyphOf(' ');
    this.glyphs.set(letter, glyph);
    return glyph;
  }

  /** A letter, and the kerning between it and the next. */
  private step(letter: string, next: string): string {
    const pair = letter + next;
    if (!this.steps.has(pair)) {
      const { hex, width } = this.glyphOf(letter);
      const measure = widthIn[this.style];
      this.steps.set(pair, `${hex}${Math.round(width - measure(pair, EM) + measure(next, EM)) || ''}`);
    }
    return this.steps.get(pair) as string;
  }
}

export const fontKey = ({ ref }: PDFFont): string => `F${ref.objectNumber}`;
