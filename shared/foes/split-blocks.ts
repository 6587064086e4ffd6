import { limits } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';
import { withoutTables } from './columns';
import { findLabels, isCore } from './labels';
import { lineBlocks, type RawBlock } from './line-blocks';
import { bracketedBlock, isBracketedBlock } from './prose';
import { bracketPairs, masked, plainCharacters, type Line } from './text';

/** The end of a sentence that a named block follows on the same line. */
const RUN_ON =
  /(?<=(?<!\b(?:Mr|Mrs|St|Dr|Sgt|Capt|Lt|No|\p{Lu}(?<!AL \p{Lu})))[.!?]) (?=[^.:;“”]{1,60}: (?:AC|HD) )/gu;

function withoutRunOns({ number, text }: Line): Line[] {
  const cuts = text.startsWith('“') ? [] : [...masked(text).matchAll(RUN_ON)].map(({ index }) => index + 1);
  return [0, ...cuts].map((from, at) => ({ number, text: text.slice(from, cuts[at]).trim() }));
}

/** Finds each creature in pasted text, in order. */
export function splitBlocks(pasted: string): RawBlock[] {
  if (pasted.length > limits.text) refuse(`A text holds at most ${figure(limits.text)} characters.`);
  const source = plainCharacters(pasted).split('\n');
  const lines = withoutTables(source.map((text, at) => ({ number: at + 1, text }))).flatMap(withoutRunOns);
  const whole = lines.map(({ text }) => text).join('\n');
  const lineAt = (offset: number) => whole.slice(0, offset).split('\n').length - 1;
  const blocks: RawBlock[] = [];

  /** Takes the blocks that are set out in lines, and gives back the text if it has none. */
  const takeLines = (from: number, to: number): string[] => {
    const first = lineAt(from);
    const texts = whole.slice(from, to).split('\n');
    // The rest of a sentence stays with the creature in its brackets.
    if (from && texts.length > 1 && !findLabels(texts[0] as string).some(isCore))
      blocks.at(-1)?.around.push(...texts.splice(0, 1, ''));
    const found = lineBlocks(
      texts.map((text, at) => ({ number: lines[first + at]?.number ?? 1, text: text.trim() })),
    );
    blocks.push(...found.blocks);
    return found.rest;
  };

  let from = 0;
  for (const [open, close] of bracketPairs(whole)) {
    const inside = whole.slice(open + 1, close);
    if (!isBracketedBlock(inside)) continue;
    // The name may be wrapped, so the line above counts too, unless it is a heading or has figures.
    let start = Math.max(from, whole.lastIndexOf('\n', open) + 1);
    const above = start > from ? Math.max(from, whole.lastIndexOf('\n', start - 2) + 1) : start;
    const wraps =
      start === open ||
      /^\p{Ll}/u.test(whole.slice(start, open)) ||
      (/(?:\d|\b\p{Ll}+) ?\n$/u.test(whole.slice(above, start)) && start - above > 40);
    if (wraps && !/;|\b(?:AC|HD|hp)\b/.test(whole.slice(above, start))) start = above;
    const earlier = takeLines(from, start);
    const { head, body, prose } = bracketedBlock(whole.slice(start, open), inside);
    blocks.push({
      line: lines[lineAt(open)]?.number ?? 1,
      head,
      body,
      description: [],
      around: [...earlier, prose],
    });
    from = close + 1;
  }
  const rest = takeLines(from, whole.length);
  blocks.at(-1)?.around.push(...rest);
  return blocks;
}
