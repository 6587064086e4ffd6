import { formatDice, parseDice, type Dice } from '../dice/notation';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import type { Role, Traits } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';
import { signed } from '../words';
import { totalModifier, type ModifiedStat } from './modifiers';

export function baseThac0(role: Role, ruleset: Ruleset): number {
  const { thac0, hitDice } = ruleset.roles[role];
  return ruleset.house.edition === '1e' ? (hitDice > 1 ? 16 : 18) : thac0;
}

/** Death, wand, petrify, breath, spell. */
export const savesFor = (hitDice: number): number[] =>
  hitDice > 1 ? [13, 15, 14, 16, 16] : [14, 16, 15, 17, 17];
export const saveNames = ['Death', 'Wand', 'Petrify', 'Breath', 'Spell'];

/** The statistics that follow from a role and final trait scores. */
export function dogStats({ role, ...traits }: Traits & { role: Role }, ruleset = defaultRuleset) {
  const base = ruleset.roles[role];
  const bite = parseDice(base.bite);
  const modifier = (stat: ModifiedStat) => totalModifier(stat, { role, traits }, ruleset);
  return {
    ac: base.ac + modifier('ac'),
    thac0: baseThac0(role, ruleset) + modifier('thac0'),
    move: base.move,
    damage: formatDice({ ...bite, bonus: bite.bonus + modifier('damage') }),
  };
}

type Body = Pick<Dog, 'role' | 'traits' | 'hitDice'>;

export const hitDiceInUse = (dog: Body, ruleset: Ruleset): number[] =>
  dog.hitDice.slice(0, ruleset.roles[dog.role].hitDice);

export const rolledHp = (dog: Body, ruleset: Ruleset): number =>
  Math.max(
    1,
    hitDiceInUse(dog, ruleset).reduce((sum, face) => sum + face, totalModifier('hp', dog, ruleset)),
  );

export const maxHp = (dog: Dog, ruleset: Ruleset): number => dog.overrides.hp ?? rolledHp(dog, ruleset);

export const hitDiceText = ({ hitDice, hitBonus }: Ruleset['roles'][Role]): string =>
  `${hitDice}${hitBonus ? signed(hitBonus) : ''}`;

export interface Stats {
  ac: number;
  thac0: number;
  move: number;
  morale: number;
  size: string;
  hitDice: string;
  maxHp: number;
  hp: number;
  damage: string;
  bite: Dice;
  saves: number[];
}

/** A dog's statistics as they stand, with the GM's overrides and its wounds. */
export function statsOf(dog: Dog, ruleset: Ruleset): Stats {
  const base = ruleset.roles[dog.role];
  const derived = dogStats({ role: dog.role, ...dog.traits }, ruleset);
  const {
    ac = derived.ac,
    thac0 = derived.thac0,
    move = derived.move,
    morale = base.morale,
    damage = derived.damage,
  } = dog.overrides;
  const most = maxHp(dog, ruleset);
  return {
    ac,
    thac0,
    move,
    morale,
    size: base.size,
    hitDice: hitDiceText(base),
    maxHp: most,
    hp: Math.max(0, most - dog.wounds),
    damage,
    bite: parseDice(damage),
    saves: savesFor(base.hitDice),
  };
}

export const priceMultiple = ({ type }: Pick<Dog, 'type'>, { house }: Ruleset): number =>
  type === 'mongrel' ? 1 : house.purebredMultiple;

export const priceOf = (dog: Pick<Dog, 'role' | 'type' | 'shipping'>, ruleset: Ruleset): number =>
  ruleset.roles[dog.role].price * priceMultiple(dog, ruleset) + dog.shipping;
