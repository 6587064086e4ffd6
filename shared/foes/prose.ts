// Creatures in a room's description, with their figures in brackets.

import { capitalised } from '../words';
import { findLabels, headLength } from './labels';
import { NUMBER_WORDS } from './numbers';
import { masked, oneLine } from './text';

/** Whether the text in a pair of brackets is a whole stat block, and not a remark. */
export function isBracketedBlock(inside: string): boolean {
  const fields = findLabels(inside).map(({ field }) => field);
  return fields.includes('ac') && fields.some((field) => ['hitDice', 'hp', 'level', 'class'].includes(field));
}

const COUNT = new RegExp(
  `(?<![\\p{L}\\d+-])(?:\\d+(?:[d-]\\d+)?|${NUMBER_WORDS})(?= (?!level|lvl|f[eo]+t|ft|HD))`,
  'giu',
);
const LEAD_IN =
  /\b(?:an?|the|is|are|was|were|by|with|and|or|plus|to|in|from|his|her|its|their|some|these|this|here|named|called|(?:contain|hold|house|hide|lurk|live|stand|sit|lie|sleep|wait|keep)s?) /gi;

/** A sentence that ends so has named its creatures earlier. */
const PLACE =
  / (?:the|this) (?:\w+ )?(?:door|gate|room|hall|chamber|cave|stair|corner|floor|ceiling|wall|bridge|entrance|passage|pit|pool|table|chest|party)s?$/i;

/** The words just before the brackets that say who, and how many. */
function subjectOf(before: string): string {
  const text = oneLine(before).replace(/[ :,-]+$/, '');
  const plain = masked(text);
  const from = (pattern: RegExp, least: number, keep: (at: number, end: number) => boolean) =>
    [...plain.matchAll(pattern)]
      .map(({ index, 0: found }) => [index, index + found.length] as const)
      .findLast(([at, end]) => at >= least && keep(at, end));
  const clause =
    from(
      /(?<!\b(?:Mr|Mrs|St|Dr|Sgt|Capt|Lt))[.!?:;]["”]? |, (?=and |or |\d+ |\p{Lu})| - /gu,
      0,
      () => true,
    )?.[1] ?? 0;
  // "Grub the Bold" and "knights of the isle" are each one name.
  const inName = (at: number) =>
    /(?:\bof|\p{Lu}\p{L}*) $/u.test(plain.slice(Math.max(clause, at - 20), at)) &&
    /^the (?:\p{Lu}|\S+$)/u.test(plain.slice(at));
  const led = from(LEAD_IN, clause, (at) => !inName(at))?.[1] ?? clause;
  const atPlace = PLACE.test(plain);
  const count = from(
    COUNT,
    clause,
    (_, end) => atPlace || end >= led - 1 || /^(?: \S+){1,2} and $/.test(plain.slice(end, led)),
  );
  const subject = text.slice(count?.[0] ?? (atPlace ? clause : led)).replace(/^[ ,]+|^(?:an?|the) /i, '');
  // In "4 ghouls wait within", the name ends with its plural.
  const [, plural] = /^(.+? \S*(?:[^su\s]s|men)) (?!of |\()\p{Ll}[^()]*$/u.exec(subject) ?? [];
  return count && plural && (atPlace || !/(?:s|men|folk)$/.test(subject)) ? plural : subject;
}

/** The name may be inside the brackets, before a colon. Otherwise it is in the sentence that leads up to them. */
export function bracketedBlock(
  before: string,
  inside: string,
): { head: string; body: string; prose: string } {
  const length = headLength(inside);
  if (length > 0 && inside[length] === ':' && !findLabels(inside).some(({ start }) => !start))
    return { head: inside.slice(0, length), body: inside.slice(length), prose: before };
  const head = subjectOf(before);
  const [counted = '', count] = /^[x×]?(\d+)[;,] ?/.exec(inside) ?? [];
  return {
    head: capitalised(count ? `${head} (${count})` : head),
    body: inside.slice(counted.length),
    prose: oneLine(before) === head ? '' : before,
  };
}
