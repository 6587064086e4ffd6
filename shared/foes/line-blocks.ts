// Blocks that are set out in lines: a name, then fields, with perhaps a description above or below them.

import { capitalised } from '../words';
import { findLabels, headLength, isCore, type Field, type Label } from './labels';
import type { Line } from './text';

/** One creature's part of a paste. */
export interface RawBlock {
  line: number;
  head: string;
  body: string;
  /** Text about this creature. */
  description: string[];
  /** Text that was merely near it. */
  around: string[];
}

interface Sorted extends Line {
  /** It begins with a name, begins with a label, has labels further on, or has none. */
  kind: 'named' | 'labelled' | 'wrapped' | 'plain';
  labels: Label[];
  headEnd: number;
}

/** A name in curly quotation marks is taken letter for letter. */
const QUOTED_NAME = /^“.*”(?=: AC )/;

function sorted(line: Line): Sorted {
  const text = line.text.replace(QUOTED_NAME, (name) => 'x'.repeat(name.length));
  const labels = findLabels(text);
  const headEnd = headLength(text, labels);
  const [first] = labels;
  const figures = labels.filter(isCore);
  const sentence =
    (text[headEnd] === ':' ? /\p{L}[.!?]$/u : /[.!?]$/).test(text) &&
    !text.includes(';') &&
    figures.length < 2;
  const hasAc = figures.some(({ field }) => field === 'ac');
  const colon = text[headEnd] === ':';
  const named = headEnd > 0 && /[\p{L}\p{So}]/u.test(text.slice(0, headEnd));
  let kind: Sorted['kind'] =
    labels.some(({ figured, colon }) => figured || colon) && !sentence ? 'wrapped' : 'plain';
  if (first?.start === 0) {
    if (named && colon && hasAc && figures.length > 1) kind = 'named';
    else if (
      first.colon ||
      first.figured ||
      /^[A-Z#]{2,}$/.test(first.word) ||
      (!sentence && (text.length < 50 || labels.length > 1))
    )
      kind = 'labelled';
  } else if (named && (colon ? labels.length > 1 || figures.length : hasAc) && !sentence) kind = 'named';
  return { ...line, kind, labels, headEnd };
}

const isTitle = ({ text }: Line) =>
  text.length <= 60 && /\p{L}/u.test(text) && !/[.!?,;]$|: /.test(text) && text.split(' ').length <= 8;
const titleOf = (text: string) =>
  (/\p{Ll}/u.test(text) ? text : capitalised(text.toLowerCase())).replace(/:$/, '');
const hasAc = ({ labels }: Sorted) => labels.some(({ field }) => field === 'ac');

/** Whether the fields so far end in the middle of one. */
function isUnfinished(body: string): boolean {
  const tail = body.slice(body.lastIndexOf('\n') + 1);
  const last = findLabels(tail).at(-1);
  return (Boolean(last?.word) && last?.end === tail.length) || /(?:[,/+]|\d-|\bor|\band|\([^)]*)$/.test(tail);
}

/** Gives the blocks, and the text if there are none. */
export function lineBlocks(source: Line[]): { blocks: RawBlock[]; rest: string[] } {
  const lines = source.map(sorted);
  const blocks: RawBlock[] = [];
  const seen = new Set<Field>();
  let waiting: Sorted[] = [];
  const texts = (lines: Line[]) => lines.map(({ text }) => text).filter(Boolean);
  const extend = (line: Sorted) => {
    const block = blocks.at(-1) as RawBlock;
    // A range or a word may be broken at the end of a line.
    if (/\d-$/.test(block.body) && /^\d/.test(line.text)) block.body += line.text;
    else if (/\p{L}-$/u.test(block.body) && /^\p{Ll}/u.test(line.text))
      block.body = block.body.slice(0, -1) + line.text;
    else block.body += `\n${line.text}`;
    for (const { field } of line.labels) seen.add(field);
  };
  /** What follows a block is the end of its last field, or else its description. */
  const close = (after: Sorted[]): string[] => {
    const block = blocks.at(-1);
    if (!block) return texts(after);
    while (
      after[0] &&
      !block.body.endsWith('.') &&
      /^[\p{Ll}\d(+]|;/u.test(after[0].text) &&
      !/^\d+\. /.test(after[0].text)
    )
      extend(after.shift() as Sorted);
    block.description.push(...texts(after));
    return [];
  };
  const acAhead = (at: number) => {
    for (
      let line;
      (line = lines[at]) &&
      line.kind !== 'named' &&
      (line.kind !== 'plain' || lines[at - 1]?.kind === 'labelled');
      at++
    )
      if (hasAc(line)) return true;
    return false;
  };

  lines.forEach((line, at) => {
    const block = blocks.at(-1);
    const said = waiting.some(({ text }) => text);
    const unfinished = block && !said && isUnfinished(block.body);
    // "wolf form) AC 5" may be the wrapped end of a block that has had no AC yet.
    const named =
      line.kind === 'named' && !(block && !said && !seen.has('ac') && line.text[line.headEnd] !== ':');
    const titleAbove = waiting.some(isTitle);
    const repeats = line.labels[0] && line.labels[0].field !== 'other' && seen.has(line.labels[0].field);
    const begins =
      named ||
      (line.kind === 'labelled' &&
        (block
          ? seen.has('ac') &&
            (titleAbove
              ? acAhead(at) ||
                (repeats && line.labels[0]?.colon && /frequency|terrain/.test(line.labels[0].field))
              : hasAc(line) && line.labels.some((label) => isCore(label) && !label.start))
          : acAhead(at) || line.labels.some(({ figured, colon }) => figured || colon)));
    if (begins) {
      const title = named
        ? -1
        : waiting.findLastIndex(isTitle) >= 0
          ? waiting.findLastIndex(isTitle)
          : waiting.findLastIndex(({ text }) => text);
      const around = close(title < 0 ? waiting : waiting.slice(0, title));
      const ownHead = named || (title < 0 && line.text[line.headEnd] === ':');
      blocks.push({
        line: (waiting[title] ?? line).number,
        head: ownHead ? line.text.slice(0, line.headEnd) : titleOf(waiting[title]?.text ?? ''),
        body: ownHead ? line.text.slice(line.headEnd) : line.text,
        description: title < 0 ? [] : texts(waiting.slice(title + 1)),
        around,
      });
      seen.clear();
      for (const { field } of line.labels) seen.add(field);
      waiting = [];
    } else if (
      block &&
      line.text &&
      (unfinished || (line.kind === 'labelled' ? !said || !repeats : line.kind !== 'plain' && !said))
    ) {
      if (waiting.every(({ text }) => text)) waiting.forEach(extend);
      else block.description.push(...texts(waiting));
      extend(line);
      waiting = [];
    } else waiting.push(line);
  });
  return { rest: close(waiting), blocks };
}
