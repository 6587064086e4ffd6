import { refuse } from '../refusal';
import { figure } from '../words';

export function within(label: string, value: number, least: number, most: number): number {
  if (value < least || value > most)
    refuse(`${label} must be from ${figure(least)} to ${figure(most)}, not ${value}.`);
  return value;
}

/** The number that a field begins with. */
export function wholeNumber(label: string, text: string, least: number, most: number): number {
  const [, digits = ''] =
    /^([-+]? ?\d+)(?:\.0+)?(?![\d\p{L}]|\.\d|,\d(?!\d*,))/u.exec(text) ??
    refuse(`${label} "${text.slice(0, 20)}" is not a whole number.`);
  return within(label, Number(digits.replace(' ', '')) || 0, least, most);
}

const units =
  `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const groups: Record<string, number> = {
  pair: 2,
  couple: 2,
  brace: 2,
  trio: 3,
  dozen: 12,
  score: 20,
  hundred: 100,
};
const DIGIT = units.slice(0, 9).join('|');

/** The pattern of a number in words: "six", "twenty-four", "a pair of", "two dozen". */
export const NUMBER_WORDS = `(?:(?:half[ -]a|a half|a|${DIGIT})[ -](?:dozen|hundred)|(?:a )?(?:pair|couple|brace|trio|score) of|(?:${tens.join('|')})(?:[ -](?:${DIGIT}))?|${units.join('|')})`;

export function numberInWords(text: string): number {
  const words = text.toLowerCase().split(/[ -]/);
  const sum = words.reduce(
    (sum, word) => sum + units.indexOf(word) + 1 + (tens.includes(word) ? tens.indexOf(word) * 10 + 20 : 0),
    0,
  );
  const group = words.map((word) => groups[word]).find(Boolean) ?? 1;
  return (words.includes('half') ? 0.5 : sum || 1) * group;
}
