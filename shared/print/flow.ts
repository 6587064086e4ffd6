// Breaks text into lines and lines into pages, so that nothing has to be clipped or shrunk.

export type Voice = 'plain' | 'aside' | 'label';

/** Text under a label in the margin. Each line break in it starts a new line. */
export interface Passage {
  label: string;
  text: string;
  voice?: Voice;
}

export interface Line {
  /** On a passage's first line only. */
  label: string;
  text: string;
  voice: Voice;
  /** The label to repeat if a page begins here. */
  under: string;
}

export type Measure = (text: string, voice: Voice) => number;

const graphemes = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  const space = measure(' ');
  for (const paragraph of text.split(/[\n\r\u2028\u2029]+/)) {
    let [line, used] = ['', 0];
    const add = (piece: string, gap: string) => {
      const size = measure(piece);
      const longer = used + (gap ? space : 0) + size;
      if (line && longer <= width) return void ([line, used] = [line + gap + piece, longer]);
      if (line) lines.push(line);
      [line, used] = [piece, size];
    };
    for (const word of paragraph.split(/[\s\p{Cc}]+/u).filter(Boolean)) {
      const pieces = measure(word) > width ? graphemes(word) : [word];
      pieces.forEach((piece, index) => add(piece, index ? '' : ' '));
    }
    if (line) lines.push(line);
  }
  return lines;
}

/** A passage with no text has no lines. A label too wide for the margin leads the text instead. */
export function linesOf(
  passages: readonly Passage[],
  { margin, width, measure }: { margin: number; width: number; measure: Measure },
): Line[] {
  return passages.flatMap(({ label, text, voice = 'plain' }) => {
    const inMargin = measure(label, 'label') <= margin;
    const under = inMargin ? label : '';
    return wrap(inMargin ? text : `${label}: ${text}`, width, (piece) => measure(piece, voice)).map(
      (line, index) => ({ label: index ? '' : under, text: line, voice, under }),
    );
  });
}

/** Lines as they stand at the top of a page: the first is always labelled. */
export const resumed = (lines: readonly Line[]): Line[] =>
  lines.map((line, index) => (index ? line : { ...line, label: line.under }));

export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
