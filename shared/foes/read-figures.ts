// The fields that hold one figure each.

import { classGroups, sizeIds, sizeNames, type Size } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import type { Figures } from '../model/stat-block';
import { savingThrows } from '../ruleset/figures';
import type { Fields } from './cut-fields';
import { wholeNumber, within } from './numbers';
import { readClasses } from './read-class';
import type { Reading } from './reading';
import { isNil, unbracketed } from './text';

export interface Armour {
  ac: number;
  given: 'descending' | 'ascending' | 'both';
}

export function readAc(text: string, { assumed }: Reading): Armour {
  const first = wholeNumber('AC', text, -20, 30);
  const [, mark, other] = /^[-+]? ?\d+ ?([[(/]|,? ?(?=AAC))(?:AAC:? ?)?(-?\d+)\b/i.exec(text) ?? [];
  const second = Number(other);
  const twins = [19, 20].includes(first + second) && (mark === '[' || Math.max(first, second) > 10);
  if (twins || (mark === '[' && second > 10 && first <= 10))
    return { ac: Math.min(first, second), given: 'both' };
  if (first <= 10 || /descending/i.test(text)) return { ac: first, given: 'descending' };
  assumed.push(`AC ${first} is ascending, so it is AC ${20 - first}`);
  return { ac: 20 - first, given: 'ascending' };
}

/** Whether the block is plainly from the basic game or one of its kin, where morale is on 2d6. */
export const isBasicGame = ({ saves = '', move = '' }: Fields, { given }: Armour): boolean =>
  given !== 'descending' || /^\p{L}/u.test(saves) || /^\d+0'? ?\(\d+'?\)/.test(move);

export function readThac0({ thac0, bonus }: Fields, { assumed }: Reading): number | null {
  if (thac0 !== undefined && !isNil(thac0)) return wholeNumber('THAC0', thac0, -20, 40);
  if (bonus === undefined) return null;
  assumed.push('THAC0 from its attack bonus');
  return 20 - wholeNumber('The attack bonus', bonus, -20, 40);
}

/** In inches, each of which is ten feet a turn. The basic game's rate for a round is a third of that for a turn. */
export function readMove(text: string | undefined, basic: boolean, { assumed }: Reading): number {
  if (text !== undefined && (isNil(text) || /^immobile/i.test(text))) return 0;
  const [, digits, feet, perRound] = /(\d+) ?('|ft|feet)?\.? ?(?:\((\d+))?/i.exec(text ?? '') ?? [];
  if (digits === undefined) {
    assumed.push('move 12');
    return 12;
  }
  const rate = Number(digits);
  const inFeet = feet || (rate % 10 === 0 && (rate >= 60 || (perRound && basic)));
  if (!inFeet) return within('MV', rate, 0, 1_000);
  // A bracket that is not a third of the rate is a turning distance.
  const eachRound = basic && rate <= 80 && Number(perRound) * 3 !== rate;
  const move = within('MV', Math.ceil((rate * (eachRound ? 3 : 1)) / 10), 0, 1_000);
  if (eachRound || !feet) assumed.push(`move ${move}, from ${rate} feet${eachRound ? ' a round' : ''}`);
  return move;
}

export function readSize({ size, hitDice = '' }: Fields, { assumed }: Reading): Size {
  const text = size ?? /\(([SML])\)/.exec(hitDice)?.[1] ?? '';
  const word = /^\p{L}+/u.exec(text)?.[0].toLowerCase();
  const found =
    word === 'man' ? 'M' : sizeIds.find((id) => word === id.toLowerCase() || word === sizeNames[id]);
  if (!found) assumed.push('size M');
  return found ?? 'M';
}

const moraleWords = {
  unreliable: 2,
  unsteady: 5,
  average: 8,
  steady: 11,
  elite: 13,
  champion: 15,
  fanatic: 17,
};

export function readMorale(
  text: string | undefined,
  basic: boolean,
  { assumed }: Reading,
): Pick<Figures, 'morale' | 'fearless'> {
  if (text === undefined) return { morale: null, fearless: false };
  const [, sign, digits, perCent] = /(?:^([+-]) ?)?(\d+)(?:-\d+)? ?(%)?/.exec(text) ?? [];
  if (digits === undefined) {
    if (isNil(text) || /never|fearless|not? check/i.test(text)) return { morale: null, fearless: true };
    const [, score] = Object.entries(moraleWords).find(([word]) => text.toLowerCase().startsWith(word)) ?? [];
    assumed.push(score ? `morale ${score}` : 'ordinary morale');
    return { morale: score ? { score, dice: '2d10' } : null, fearless: false };
  }
  const score = Number(digits);
  if (perCent || (score > 20 && score <= 100)) {
    if (!perCent) assumed.push('morale is in per cent');
    return {
      morale: { score: within('ML', sign ? 50 + Number(sign + digits) : score, 1, 200), dice: '1d100' },
      fearless: false,
    };
  }
  const dice = basic && score <= 12 ? '2d6' : '2d10';
  return { morale: { score: within('ML', score, 1, 20), dice }, fearless: dice === '2d6' && score === 12 };
}

/** Five figures, one for them all, or the class that it saves as. */
export function readSaves(text: string | undefined, ruleset: Ruleset, { assumed }: Reading): number[] | null {
  if (text === undefined) return null;
  const figures = (unbracketed(text).match(/\d+/g) ?? []).map(Number);
  if (figures.length === 5) return figures.map((save) => within('A saving throw', save, 1, 30));
  const [as] = readClasses(
    text
      .replace(/^(\p{L}{1,2})[ :]+(?=\d)/u, '$1')
      .replace(/^H(?=\d)/, 'F')
      .replace(/^D(?=\d)/, 'F'),
  );
  if (as) return savingThrows({ group: classGroups[as.class], level: as.level }, ruleset);
  if (/^\d+(?: ?\(|$)/.test(text)) return Array<number>(5).fill(wholeNumber('A saving throw', text, 1, 30));
  assumed.push('saves from its HD');
  return null;
}

/** "65", "1,400", "3/65" after a level, or "65 + 2/hp". */
export function readXp({ xp, rankedXp }: Fields, hp: number, { assumed }: Reading): number | null {
  const text = xp ?? rankedXp?.replace(/^[^/+]*\/ ?/, '') ?? '';
  const [, base, perHp] = /^(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?: ?\+ ?(\d+) ?(?:\/|per) ?h)?/i.exec(text) ?? [];
  if (base === undefined) return null;
  if (perHp) assumed.push(`XP for ${hp} hp`);
  return within('XP', Number(base.replaceAll(',', '')) + Number(perHp ?? 0) * hp, 0, 10_000_000);
}
