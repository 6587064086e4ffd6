// Text is measured here and broken into lines before it is drawn. Lengths are CSS pixels: 11 of them are 8.25 pt.
import { wrap, type Measure, type Voice } from '@houndmaster/rules/print/flow';

const SERIF = 'Alegreya, Georgia, serif';
const SANS = '"Source Sans 3", system-ui, sans-serif';
/** Widths are taken at one large size, where no hinting bends them, and scaled. */
const SAMPLE_SIZE = 100;
const MOST_REMEMBERED = 50_000;

function measurer(style: string, family: string): (text: string, size: number) => number {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const widths = new Map<string, number>();
  return (text, size) => {
    // Not before the first use, by when the fonts have loaded.
    if (!widths.size) context.font = `${style} ${SAMPLE_SIZE}px ${family}`;
    if (widths.size > MOST_REMEMBERED) widths.clear();
    if (!widths.has(text)) widths.set(text, context.measureText(text).width / SAMPLE_SIZE);
    return (widths.get(text) as number) * size;
  };
}

export const widthIn = {
  plain: measurer('400', SANS),
  strong: measurer('600', SANS),
  aside: measurer('italic 400', SERIF),
  label: measurer('700', SERIF),
};

/** As `paper.css` sets them. */
const sizes: Record<Voice, number> = { plain: 12, aside: 13, label: 13 };
export const LINE_HEIGHT = 16;

export const measure: Measure = (text, voice) => widthIn[voice](text, sizes[voice]);

/** Nothing may be measured until this has settled. */
export const loadFonts = (): Promise<unknown> =>
  Promise.all(Array.from(document.fonts, (font) => font.load()));

/** Text on one line. What is too long is cut short, and `whole` then has it, to be printed elsewhere. */
export function oneLine(text: string, width: number, size: (text: string) => number) {
  const [only = '', second] = wrap(text, width, size);
  if (!second) return { text: only, whole: '' };
  return { text: `${wrap(only, width - size('…'), size)[0]}…`, whole: text };
}

const SMALLEST_NAME = 14;

/** A name as large as its box allows, on one line or else on two. */
export function setName(name: string, width: number, largest: number) {
  const at = (size: number) => (text: string) => widthIn.label(text, size);
  const size = Math.min(largest, Math.floor(width / Math.max(1, widthIn.label(name, 1)) - 0.5));
  const lines = wrap(name, width, at(Math.max(size, SMALLEST_NAME)));
  if (lines.length === 1) return { text: lines.join(), size: Math.max(size, SMALLEST_NAME), whole: '' };
  if (lines.length <= 2) return { text: lines.join('\n'), size: SMALLEST_NAME, whole: '' };
  return { ...oneLine(name, width, at(SMALLEST_NAME)), size: SMALLEST_NAME };
}

export type SetName = ReturnType<typeof setName>;
