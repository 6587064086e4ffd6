import { formatDice, parseDice, type Dice } from '../dice/notation';
import { limits } from '../limits';
import { refuse } from '../refusal';
import { within } from './numbers';
import type { Reading } from './reading';
import { oneLine, plainCharacters } from './text';

const POINTS = /^((?:\d+ ?- ?\d+|\d*d\d+)(?: ?[+-] ?\d+)?|\d+) ?(?:hps?\b|hit p|points?\b)/i;
const DICE = /^[A-Za-z]{0,2} ?(\d+)(?:d(\d+))?(?: ?([+-] ?\d+))?(?![\d/]|\.\d)/;

/** The dice that a field begins with, and the text that is left. */
function leadingHitDice(text: string): [Dice, string] {
  const forms: [RegExp, number][] = [
    [/^(?:1\/2|0?\.5|half)(?!\d)/i, 4],
    [/^(?:1\/[34]|0?\.25)(?!\d)/, 2],
    [/^1\/8(?!\d)/, 1],
    [/^(?:< ?|less than )1\b/i, 6],
  ];
  for (const [form, sides] of forms)
    if (form.test(text)) return [{ count: 1, sides, bonus: 0 }, text.replace(form, '')];
  const points = POINTS.exec(text);
  if (points?.[1]) return [parseDice(points[1]), text.replace(POINTS, '').replace(/^oints?/i, '')];
  const [found, count, sides = 8, bonus = '0'] =
    DICE.exec(text.replace(/^d(?=\d)/, '1d')) ??
    refuse(`HD "${text.slice(0, 20)}" cannot be read. Write it like 2+2.`);
  const dice = within('HD', Number(count), 0, 100);
  const extra = within('The HD bonus', Number(bonus.replace(' ', '')), -100, 1_000);
  return [
    parseDice(formatDice({ count: dice || 1, sides: dice ? Number(sides) : 6, bonus: extra })),
    text.slice(found.length),
  ];
}

/** Hit dice as the GM types them into a box: "2+2" is 2d8+2, "1/2" is a d4, and "1-6 hp" is a d6. */
export function readHitDice(text: string): Dice {
  const [dice, rest] = leadingHitDice(oneLine(plainCharacters(text)));
  return /^ ?(?:HD)?$/i.test(rest)
    ? dice
    : refuse(`HD "${text.slice(0, 20)}" cannot be read. Write it like 2+2.`);
}

/** A block's field may go on with a remark, or give a range of sizes such as "4-7". */
export function hitDiceField(text: string, { assumed }: Reading): Dice {
  const [dice, rest] = leadingHitDice(text.replace(/^(\d+)\/(?=\d+\/)/, '$1 or '));
  if (/^ ?(?:to|or|,|-|d) ?\d/.test(rest)) assumed.push('the first of its HD figures');
  if (dice.sides !== 8 || -dice.bonus <= Math.max(2, dice.count)) return dice;
  assumed.push(
    dice.count > 1 ? `${dice.count} HD, the least of its range` : `HD 1${dice.bonus} means hit points`,
  );
  return dice.count > 1 ? { ...dice, bonus: 0 } : { count: 1, sides: -dice.bonus, bonus: 0 };
}

/** "5, 4, 7", "5 each" or "6 (x2), 4". A single figure is for every one of them. */
export function readHp(text: string, count: number | undefined): number[] {
  if (/^\d{1,2},\d{3}/.test(text))
    refuse('write hp with no comma in the thousands, and a space between creatures.');
  const list = text
    .replace(/\((?![x×] ?\d+\))[^)]*\)|\b(each|ea|apiece|avg|average|respectively)\b\.?|\.0+\b/gi, '')
    .trim();
  const items = list.split(/ ?(?:[,;/&]|\band\b)[ ,]*| (?=\d)(?<![x×] )/).filter((item) => item.trim());
  const hp: number[] = [];
  for (const item of items) {
    const [, points, times = 1] =
      /^(\d+) ?(?:\(?[x×] ?(\d+)\)?)?$/.exec(item.trim()) ??
      refuse(`hp "${item.slice(0, 20)}" is not a whole number.`);
    within('The number of creatures', Number(times) && hp.length + Number(times), 1, limits.creatures);
    hp.push(...Array<number>(Number(times)).fill(within('hp', Number(points), 1, 10_000)));
  }
  return hp.length === 1 ? Array<number>(count ?? 1).fill(hp[0] as number) : hp;
}
