/** A line of a paste. `number` counts from 1. */
export interface Line {
  number: number;
  text: string;
}

/** Evens out the characters that PDFs, web pages and Markdown bring. Tabs and runs of spaces stay, for columns. */
export const plainCharacters = (text: string): string =>
  text
    .replace(/(?<=\d)(?=[¼½¾])/g, ' ')
    .replace(/″|(?<=\d)(?:''|’’|′′)/g, '"')
    .replace(/(?<=\d)[’′´`‘]/g, "'")
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/\r\n?|[\u2028\u2029\f\v]/g, '\n')
    .replace(/(?<=\d)\*(?=\d)/g, 'x')
    .replace(/[\p{Cf}*†‡]|[^\P{Cc}\n\t]/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/⁄/g, '/');

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const tidyLine = (line: string): string =>
  oneLine(line).replace(/^(?:[-•▶►▪●>]|#+(?! ?ATT?K?S?\b)) (?=\D|\d+ \p{L})/iu, '');

export const trimmed = (text: string): string => oneLine(text).replace(/^[ ;,|]+|[ ;,.|]+$/g, '');

/** Where each outermost pair of brackets opens and closes. */
export function bracketPairs(text: string): [number, number][] {
  const open: number[] = [];
  const pairs: [number, number][] = [];
  for (const { index, 0: mark } of text.matchAll(/[()[\]]/g)) {
    if ('(['.includes(mark)) open.push(index);
    else if (open.length) {
      const start = open.pop() as number;
      while ((pairs.at(-1)?.[0] ?? -1) > start) pairs.pop();
      pairs.push([start, index]);
    }
  }
  return pairs;
}

/** The same length of text, with whatever is in brackets blotted out. */
export function masked(text: string): string {
  let result = '';
  for (const [start, end] of bracketPairs(text))
    result += text.slice(result.length, start + 1) + '_'.repeat(end - start - 1);
  return result + text.slice(result.length);
}

export const unbracketed = (text: string): string => oneLine(masked(text).replace(/[([]_*[)\]]/g, ' '));

export const remarksIn = (text: string): string[] =>
  bracketPairs(text).map(([start, end]) => text.slice(start + 1, end).trim());

/** Splits at a global pattern, except inside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { index, 0: found } of masked(text).matchAll(separator)) {
    pieces.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** A field that says there is nothing. */
export const isNil = (text: string): boolean => /^(?:nil|none|no|n\/?a|-*)$/i.test(text.trim());
