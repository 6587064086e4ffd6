import { formatDice, parseDice, type Dice } from '../dice/notation';
import type { Dog } from '../model/dog';
import { saveIds, type Size } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import type { Role, Traits } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';
import { monsterLevel, monsterThac0, savingThrows } from '../ruleset/figures';
import { hitDiceWords } from '../ruleset/hit-dice';
import { capitalised } from '../words';
import { isMuzzled } from './gear';
import { totalModifier, type Modified, type ModifiedStat } from './modifiers';

type RoleFigures = Ruleset['roles'][Role];

export const roleHitDice = ({ hitDice, hitBonus }: RoleFigures): Dice => ({
  count: hitDice,
  sides: 8,
  bonus: hitBonus,
});

export const hitDiceText = (role: RoleFigures): string => hitDiceWords(roleHitDice(role));

/** The role's own figure is for the 2nd edition. */
export const baseThac0 = (role: Role, ruleset: Ruleset): number =>
  ruleset.house.edition === '1e'
    ? monsterThac0(roleHitDice(ruleset.roles[role]), ruleset)
    : ruleset.roles[role].thac0;

export const roleSaves = (role: Role, ruleset: Ruleset): number[] =>
  savingThrows(monsterLevel(roleHitDice(ruleset.roles[role])), ruleset);

export const saveNames = saveIds.map(capitalised);

/** The statistics that follow from a dog's role, traits and gear. */
export function derivedStats(dog: Modified, ruleset: Ruleset) {
  const { role } = dog;
  const base = ruleset.roles[role];
  const bite = parseDice(base.bite);
  const modifier = (stat: ModifiedStat) => totalModifier(stat, dog, ruleset);
  return {
    ac: base.ac + modifier('ac'),
    thac0: baseThac0(role, ruleset) + modifier('thac0'),
    move: Math.max(0, base.move + modifier('move')),
    damage: formatDice({ ...bite, bonus: bite.bonus + modifier('damage') }),
  };
}

/** The same for a role and final trait scores alone. */
export const dogStats = ({ role, ...traits }: Traits & { role: Role }, ruleset = defaultRuleset) =>
  derivedStats({ role, traits }, ruleset);

type Body = Pick<Dog, 'role' | 'traits' | 'hitDice'>;

export const hitDiceInUse = (dog: Body, ruleset: Ruleset): number[] =>
  dog.hitDice.slice(0, ruleset.roles[dog.role].hitDice);

export const rolledHp = (dog: Body, ruleset: Ruleset): number =>
  Math.max(
    1,
    hitDiceInUse(dog, ruleset).reduce((sum, face) => sum + face, totalModifier('hp', dog, ruleset)),
  );

export const maxHp = (dog: Dog, ruleset: Ruleset): number => dog.overrides.hp ?? rolledHp(dog, ruleset);

export interface Stats {
  ac: number;
  thac0: number;
  move: number;
  morale: number;
  size: Size;
  hitDice: string;
  maxHp: number;
  hp: number;
  damage: string;
  bite: Dice;
  /** Its gear keeps it from biting. */
  muzzled: boolean;
  saves: number[];
}

/** It goes under 0 only at death's door. */
export const hpLeft = (most: number, wounds: number, { house }: Ruleset): number =>
  house.deathsDoor ? most - wounds : Math.max(0, most - wounds);

/** A dog's statistics as they stand, with the GM's overrides and its wounds. */
export function statsOf(dog: Dog, ruleset: Ruleset): Stats {
  const base = ruleset.roles[dog.role];
  const derived = derivedStats(dog, ruleset);
  const toSaves = totalModifier('saves', dog, ruleset);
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
    hp: hpLeft(most, dog.wounds, ruleset),
    damage,
    bite: parseDice(damage),
    muzzled: isMuzzled(dog),
    saves: roleSaves(dog.role, ruleset).map((save) => Math.max(1, save + toSaves)),
  };
}
