import { formatDice, parseDice, type Dice } from '../dice/notation';
import { limits } from '../limits';
import { MOST_ATTACKS } from '../model/figure-vocabulary';
import { roleIds, roleNames, type Role } from '../model/vocabulary';
import { Refusal, refuse } from '../refusal';
import { capitalised, figure } from '../words';
import { splitStatLines, type RawStatLine } from './split-stat-lines';

/** Creatures as a module prints them. AC and THAC0 are descending. */
export interface StatLine {
  name: string;
  count: number;
  ac: number;
  thac0: number;
  /** As dice, such as "2d8+2". Null if the line gives no HD. */
  hitDice: string | null;
  /** For as many of them as the line gives it. The rest are rolled. */
  hp: number[];
  /** One entry for each attack. */
  damage: string[];
  move: number | null;
  morale: number;
  /** Set if the name says what kind of dogs they are. */
  role: Role | null;
  /** What had to be assumed, for the GM to check. */
  assumed: string[];
}

export const ORDINARY_MORALE = 10;
const WEAPON_DAMAGE = '1d6';

// prettier-ignore
const numberWords = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

function within(label: string, value: number, least: number, most: number): number {
  if (value < least || value > most)
    refuse(`${label} must be from ${figure(least)} to ${figure(most)}, not ${value}.`);
  return value;
}

function wholeNumber(label: string, text: string, least: number, most: number): number {
  const [, digits] =
    /^([-+]? ?\d+)(?:\.0+)?(?![\d\p{L}]|[.,]\d)/u.exec(text) ??
    refuse(`${label} "${text.slice(0, 20)}" is not a whole number.`);
  return within(label, Number(digits?.replace(' ', '')) || 0, least, most);
}

/** "6 bandits", "Six bandits", "Orcs (8)" or "Orc x8". */
function readHead(head: string): { name: string; count?: number } {
  const before = /^(\d+(?:,\d{3})*|\p{L}+) ?[x×]? (.+)$/u.exec(head);
  const word = numberWords.indexOf(before?.[1]?.toLowerCase() ?? '');
  if (before?.[2] && word >= 0 && /(s|men)\b/.test(before[2])) return { name: before[2], count: word + 2 };
  if (before?.[2] && /^\d/.test(head))
    return { name: before[2], count: Number(before[1]?.replaceAll(',', '')) };
  const after = /^(.+?) ?(?:\([x×]? ?(\d+)\)| [x×] ?(\d+))$/.exec(head);
  if (after?.[1]) return { name: after[1], count: Number(after[2] ?? after[3]) };
  if (/^\d*d?\d+-?\d* |\(\d*[d-]\d.*\)$/.test(head)) refuse('say how many there are as one number.');
  return { name: head };
}

/** "2+2" is 2d8+2, "1-1" is 1d8-1, and half a die is a d4. */
export function readHitDice(text: string): Dice {
  if (/^(1[/⁄]2|0?\.5)(?!\d)/.test(text)) return { count: 1, sides: 4, bonus: 0 };
  if (/^1[/⁄]4(?!\d)/.test(text)) return { count: 1, sides: 2, bonus: 0 };
  const points = /^(\d+-\d+|\d*d\d+) ?(hp|hit p)/i.exec(text);
  if (points?.[1]) return parseDice(points[1]);
  const [, count, sides = 8, bonus = '0'] =
    /^[A-Za-z]{0,2} ?(\d+)(?:d(\d+))?(?: ?([+-] ?\d+))?(?![\d/]|\.\d)/.exec(text) ??
    refuse(`HD "${text.slice(0, 20)}" cannot be read. Write it like 2+2.`);
  const dice = within('HD', Number(count), 0, 100);
  const extra = within('The HD bonus', Number(bonus.replace(' ', '')), -100, 1_000);
  return parseDice(formatDice({ count: dice || 1, sides: dice ? Number(sides) : 6, bonus: extra }));
}

/** A monster's THAC0 in the 2nd edition. */
export function thac0ForHitDice({ count, sides, bonus }: Dice): number {
  if (count === 1 && (sides < 8 || bonus < 0)) return 20;
  return Math.max(5, 19 - 2 * Math.floor((count - 1) / 2));
}

/** "5, 4, 7", "5 each" or "6 (x2), 4". A single figure is for every one of them. */
function readHp(text: string, count: number | undefined): number[] {
  if (/\d,\d{3}/.test(text))
    refuse('write hp with no comma in the thousands, and a space between creatures.');
  const list = text.replace(/\((?![x×] ?\d+\))[^)]*\)|\b(each|ea|apiece)\b\.?|\.0+\b/gi, '').trim();
  const items = list.split(/ ?(?:[,;/]|\band\b)[ ,]*| (?=\d)(?<![x×] )/).filter(Boolean);
  const hp = items.flatMap((item) => {
    const [, points, times = 1] =
      /^(\d+) ?(?:\(?[x×] ?(\d+)\)?)?$/.exec(item.trim()) ??
      refuse(`hp "${item.slice(0, 20)}" is not a whole number.`);
    const length = within('The number of creatures', Number(times), 1, limits.creatures);
    return Array.from({ length }, () => within('hp', Number(points), 1, 10_000));
  });
  return hp.length === 1 ? Array.from({ length: count ?? 1 }, () => hp[0] as number) : hp;
}

const DICE =
  /^(\d* ?d ?[\d%]+(?: ?[+-] ?\d+)?|\d+ ?- ?\d+(?: ?\+ ?\d+)?|\d+)(?![\d-]|[. ]\d)(?: ?\(?[x×] ?(\d+))?/i;

/** "1-3/1-3/1-6" is three attacks. Of "1-6 or 1-8" the first is taken. */
function damageRolls(text: string): string[] {
  const [usual = ''] = text.replace(/\((?![x×] ?\d)[^)]*\)/g, '').split(/\bor\b/i);
  return usual.split(/[/,]/).flatMap((part) => {
    const dice = part.replace(/^\D*?(?=\d|\bd\d)/i, '');
    if (!/\d/.test(dice)) return [];
    const [, roll = '', times = 1] =
      DICE.exec(dice) ?? refuse(`Dmg "${part.trim().slice(0, 20)}" cannot be read.`);
    return Array.from({ length: within('The number of attacks', Number(times), 1, MOST_ATTACKS) }, () =>
      formatDice(parseDice(roll)),
    );
  });
}

/** Damage as the GM types it into a box, where it may not be left out. */
export function readDamage(text: string): string[] {
  if (/\( *\d+ *\)/.test(text)) refuse('Write more than one attack like 1-6 (x2).');
  const rolls = damageRolls(text);
  return rolls.length ? rolls : refuse('Give the damage as dice, such as 1d6, 2-8 or 1-3/1-3/1-6.');
}

function readAttacks({ attacks, damage }: RawStatLine['fields'], assumed: string[]): string[] {
  const rolls = damageRolls(damage ?? '');
  if (!rolls.length) assumed.push(`damage ${WEAPON_DAMAGE}`);
  const [, first, per] = /^(\d+)(?:\/([24])\b)?/.exec(attacks ?? '') ?? [];
  const stated = first === undefined ? rolls.length || 1 : Math.floor(Number(first) / Number(per ?? 1));
  const times = within('#AT', Math.max(1, stated), 1, MOST_ATTACKS);
  if (per || stated < 1) assumed.push(`${times} attack${times > 1 ? 's' : ''} a round`);
  // "#AT 2 claws, 1 bite" counts only its first kind of attack, so there the damage says how many.
  if (rolls.length > times && /\d\D+\d/.test(attacks ?? '') && !per) return rolls.slice(0, MOST_ATTACKS);
  if (rolls.length > times)
    assumed.push(`only the first ${times > 1 ? `${times} damage figures` : 'damage figure'}`);
  return Array.from({ length: times }, (_, index) => rolls[index] ?? rolls.at(-1) ?? WEAPON_DAMAGE);
}

const roleNamed = (name: string): Role | null =>
  roleIds.find(
    (role) => role !== 'none' && new RegExp(`\\b${roleNames[role].replace(' ', '[ -]?')}s?$`, 'i').test(name),
  ) ?? null;

function readOne({ head, fields }: RawStatLine): StatLine {
  const { name, count: stated } = readHead(head);
  if (!name) refuse('it has no name. Begin it like "6 bandits: AC 7".');
  if (name.includes(';')) refuse('its name must come first.');
  if (stated !== undefined) within('The number of creatures', stated, 1, limits.creatures);
  const hitDice = fields.hitDice === undefined ? null : readHitDice(fields.hitDice);
  const hp = fields.hp === undefined ? [] : readHp(fields.hp, stated);
  const count = within('The number of creatures', stated ?? (hp.length || 1), 1, limits.creatures);
  if (hp.length > count)
    refuse(`it gives hp for ${figure(hp.length)} creatures, but names ${figure(count)}.`);
  if (hp.length < count && !hitDice)
    refuse(`it needs HD, or hp for ${count > 1 ? 'every creature' : 'the creature'}.`);
  const assumed = hp.length && hp.length < count ? [`hp rolled for the last ${count - hp.length}`] : [];
  const ac = wholeNumber('AC', fields.ac ?? refuse('it has no AC.'), -20, 30);
  const thac0 =
    fields.thac0 === undefined
      ? thac0ForHitDice(hitDice ?? refuse('it needs THAC0 or HD.'))
      : wholeNumber('THAC0', fields.thac0, -20, 40);
  if (fields.thac0 === undefined) assumed.push('THAC0 from its HD');
  const [move] = /\d+/.exec(fields.move ?? '') ?? [];
  const [morale] = /\d+/.exec(fields.morale ?? '') ?? [];
  return {
    name: stated === undefined ? name : capitalised(name),
    count,
    ac,
    thac0,
    hitDice: hitDice && formatDice(hitDice),
    hp,
    damage: readAttacks(fields, assumed),
    move: move === undefined ? null : Number(move),
    morale: morale === undefined ? ORDINARY_MORALE : within('ML', Number(morale), 1, 20),
    role: roleNamed(name),
    assumed,
  };
}

/** Reads one or more stat lines. If any cannot be read, it refuses them all and names the line. */
export function readStatLines(text: string): StatLine[] {
  const lines = splitStatLines(text);
  if (!lines.length)
    refuse('No stat line was found. Write one like "6 bandits: AC 7; HD 1; THAC0 20; Dmg 1-6".');
  return lines.map((raw) => {
    try {
      return readOne(raw);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refuse(`Line ${raw.line}${raw.head && ` (${raw.head.slice(0, 40)})`}: ${error.message}`);
    }
  });
}
