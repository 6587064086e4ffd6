import { limits } from '../limits';
import { refuse } from '../refusal';
import { figure, signed } from '../words';

export interface Dice {
  count: number;
  sides: number;
  bonus: number;
}

const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 3, 2, 100];
const LARGEST_FIGURE = 10_000;
const REAL_SIDES = [3, 4, 6, 8, 10, 12, 20, 100];

/** Whether a table has such a die. Any other, such as a "d18", is a random pick. */
export const isRealDie = (sides: number): boolean => REAL_SIDES.includes(sides);

const MOST_REMEMBERED = 1000;
/** A horde's figures ask for the same few rolls hundreds of times. */
const remembered = new Map<string, Readonly<Dice>>();

/** Reads "2d4+1", "d6", "d%", a plain "3", or a range as old modules print it: "2-8" is 2d4. */
export function parseDice(text: string): Dice {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(text)) remembered.set(text, readDice(text));
  return { ...(remembered.get(text) as Dice) };
}

function readDice(text: string): Dice {
  const plain = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?([^\d ]) ?/g, '$1')
    .replace(/[‐-―−]/g, '-')
    .toLowerCase()
    .replace('d%', 'd100');
  const dice = readFormula(plain) ?? readRange(plain);
  if (!dice) refuse(`"${text.slice(0, 40)}" is not a dice roll. Write it like 2d4+1 or 2-8.`);
  if (dice.count > limits.dice) refuse(`A roll has at most ${figure(limits.dice)} dice.`);
  if (Math.max(dice.sides, Math.abs(dice.bonus)) > LARGEST_FIGURE) {
    refuse(`A die's sides and a roll's bonus are at most ${figure(LARGEST_FIGURE)}.`);
  }
  return dice;
}

function readFormula(text: string): Dice | undefined {
  if (/^\d+$/.test(text)) return { count: 0, sides: 1, bonus: Number(text) };
  const match = /^([1-9]\d*)?d([1-9]\d*)([+-]\d+)?$/.exec(text);
  return match
    ? { count: Number(match[1] ?? 1), sides: Number(match[2]), bonus: Number(match[3] ?? 0) || 0 }
    : undefined;
}

function readRange(text: string): Dice | undefined {
  const match = /^(\d{1,9})-(\d{1,9})(\+\d+)?$/.exec(text);
  if (!match) return undefined;
  const [low, high, plus] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 0)];
  if (high <= low) return undefined;
  // Of the real dice that span the range, take the set that needs the smallest bonus.
  const [best = { count: 1, sides: high - low + 1 }] = COMMON_SIDES.map((sides) => ({
    count: (high - low) / (sides - 1),
    sides,
  }))
    .filter(
      ({ count, sides }) =>
        Number.isInteger(count) && count <= Math.max(low, 1) && (sides > 2 || count === 1),
    )
    .filter(({ count, sides }) => sides > 3 || count === 1 || count === low)
    .sort((a, b) => b.count - a.count);
  return { ...best, bonus: low - best.count + plus };
}

export const formatDice = ({ count, sides, bonus }: Dice): string =>
  count === 0 ? String(bonus) : `${count}d${sides}${bonus ? signed(bonus) : ''}`;

/** The faces from `first` to `last`. */
export function faces(first: number, last: number): number[] {
  const all: number[] = [];
  for (let face = first; face <= last; face++) all.push(face);
  return all;
}
