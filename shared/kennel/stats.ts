import { formatDice, parseDice } from '../dice/notation';
import type { Dog } from '../model/dog';
import { saveIds, type Size } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import { attackOf } from '../model/ordinary';
import type { Attack } from '../model/stat-block';
import type { Role, Traits } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';

import { hitDiceWords } from '../ruleset/hit-dice';
import { capitalised } from '../words';
import { type Base, baseOf, baseSaves, mainAttackOf } from './base-figures';
import { isMuzzled } from './gear';
import { totalModifier, type Modified, type ModifiedStat } from './modifiers';

export const saveNames = saveIds.map(capitalised);

export const NO_DAMAGE = 'none';
const PUP_BITE = '1';

/** The statistics that follow from a dog's role or species, its traits, its age and its gear. */
export function derivedStats(dog: Modified, ruleset: Ruleset, base = baseOf(dog, ruleset)) {
  const bite = base.bite && parseDice(base.bite);
  const modifier = (stat: ModifiedStat) => totalModifier(stat, dog, ruleset);
  return {
    ac: base.ac + modifier('ac'),
    thac0: base.thac0 + modifier('thac0'),
    move: Math.max(0, base.move + modifier('move')),
    damage: !bite
      ? NO_DAMAGE
      : dog.stage === 'pup'
        ? PUP_BITE
        : formatDice({ ...bite, bonus: bite.bonus + modifier('damage') }),
  };
}

/** The same for a role and final trait scores alone. */
export const dogStats = ({ role, ...traits }: Traits & { role: Role }, ruleset = defaultRuleset) =>
  derivedStats({ role, traits }, ruleset);

type Body = Pick<Dog, 'role' | 'traits' | 'hitDice' | 'beast' | 'stage'>;

export const hitDiceInUse = (dog: Body, { dice }: Base): number[] => dog.hitDice.slice(0, dice.count);

export function rolledHp(dog: Body, ruleset: Ruleset, base = baseOf(dog, ruleset)): number {
  const grown = hitDiceInUse(dog, base).reduce((sum, face) => sum + face, totalModifier('hp', dog, ruleset));
  return Math.max(1, dog.stage === 'pup' ? Math.ceil(grown / 2) : grown);
}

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
  /** Its gear keeps it from biting. */
  muzzled: boolean;
  saves: number[];
}

/** It goes under 0 only at death's door. */
export const hpLeft = (most: number, wounds: number, { house }: Ruleset): number =>
  house.deathsDoor ? most - wounds : Math.max(0, most - wounds);

/** A dog's statistics as they stand, with the GM's overrides and its wounds. */
export function statsOf(dog: Dog, ruleset: Ruleset): Stats {
  const base = baseOf(dog, ruleset);
  const derived = derivedStats(dog, ruleset, base);
  const toSaves = totalModifier('saves', dog, ruleset);
  const {
    ac = derived.ac,
    thac0 = derived.thac0,
    move = derived.move,
    morale = base.morale,
    damage = derived.damage,
  } = dog.overrides;
  const most = dog.overrides.hp ?? rolledHp(dog, ruleset, base);
  return {
    ac,
    thac0,
    move,
    morale,
    size: base.size,
    hitDice: hitDiceWords(base.dice),
    maxHp: most,
    hp: hpLeft(most, dog.wounds, ruleset),
    damage,

    muzzled: isMuzzled(dog),
    saves: baseSaves(dog, ruleset).map((save) => Math.max(1, save + toSaves)),
  };
}

/** All that it attacks with in a round. */
export function attacksOf({ beast }: Pick<Dog, 'beast'>, { damage, muzzled }: Stats): Attack[] {
  const main = beast && mainAttackOf(beast);
  const bite =
    muzzled || damage === NO_DAMAGE ? [] : [main ? { ...main, damage } : attackOf(damage, { name: 'bite' })];
  return [...(beast?.figures.attacks.filter((attack) => attack !== main) ?? []), ...bite];
}
