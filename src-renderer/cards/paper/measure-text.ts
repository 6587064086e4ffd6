// Text is measured here and broken into lines before it is drawn. Lengths are CSS pixels: 11 of them are 8.25 pt.
import { wrap, type Measure, type Voice } from '@houndmaster/rules/print/flow';

const SERIF = 'Alegreya, Georgia, serif';
const SANS = '"Source Sans 3", system-ui, sans-serif';
/** Widths are taken at one large size, where no hinting bends them, and scaled. */
const SAMPLE_SIZE = 100;
const MOST_REMEMBERED = 50_000;

/** The four styles of type, as `paper.css` sets them. */
export type Style = Voice | 'strong';

const styles: Record<Style, [weight: string, family: string]> = {
  plain: ['400', SANS],
  strong: ['600', SANS],
  aside: ['italic 400', SERIF],
  label: ['700', SERIF],
};

export const fontOf = (style: Style, size: number): string => styles[style].join(` ${size}px `);

const newContext = () => new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

function measurer(style: Style): (text: string, size: number) => number {
  const context = newContext();
  const widths = new Map<string, number>();
  return (text, size) => {
    // Not before the first use, by when the fonts have loaded.
    // Any letter spacing turns ligatures off, as they are on paper.
    if (!widths.size) Object.assign(context, { font: fontOf(style, SAMPLE_SIZE), letterSpacing: '0.001px' });
    if (widths.size > MOST_REMEMBERED) widths.clear();
    if (!widths.has(text)) widths.set(text, context.measureText(text).width / SAMPLE_SIZE);
    return (widths.get(text) as number) * size;
  };
}

export const widthIn = {
  plain: measurer('plain'),
  strong: measurer('strong'),
  aside: measurer('aside'),
  label: measurer('label'),
};

const drops = new Map<Style, number>();

/** How far the baseline lies under the middle of a line, for type of size 1. */
export function baselineDrop(style: Style): number {
  if (!drops.has(style)) {
    const context = newContext();
    context.font = fontOf(style, SAMPLE_SIZE);
    const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = context.measureText('');
    drops.set(style, (up - down) / 2 / SAMPLE_SIZE);
  }
  return drops.get(style) as number;
}

/** The sizes of running text, and the distance from one line to the next. */
export interface Setting extends Record<Voice, number> {
  pitch: number;
  measure: Measure;
}

function setting(sans: number, pitch: number): Setting {
  const sizes = { plain: sans, aside: sans + 1, label: sans + 1 };
  return { ...sizes, pitch, measure: (text, voice) => widthIn[voice](text, sizes[voice]) };
}

export const BODY = setting(12, 16);
export const FINE = setting(11, 13);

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
