// What a dog's statistics start from: its role's figures, or a beast's own.
import { parseDice, type Dice } from '../dice/notation';
import type { Dog } from '../model/dog';
import type { Size } from '../model/figure-vocabulary';
import type { Beast } from '../model/life';
import type { Ruleset } from '../model/ruleset';
import type { Attack } from '../model/stat-block';
import type { Role } from '../model/vocabulary';
import { derivedFigures, monsterLevel, monsterThac0, savingThrows } from '../ruleset/figures';
import { hitDiceWords } from '../ruleset/hit-dice';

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

export type Based = Pick<Dog, 'role' | 'beast'>;

export interface Base {
  ac: number;
  thac0: number;
  move: number;
  morale: number;
  size: Size;
  dice: Dice;
  /** Null for a beast that does no damage. */
  bite: string | null;
}

const mostDamage = ({ damage }: Attack) => {
  const { count, sides, bonus } = parseDice(damage ?? '0');
  return count * sides + bonus;
};

/** A beast's heaviest attack stands for a dog's bite: its traits add to that one, and a muzzle stops it. */
export const mainAttackOf = ({ figures }: Beast): Attack | undefined =>
  figures.attacks.filter(({ damage }) => damage).sort((a, b) => mostDamage(b) - mostDamage(a))[0];

function beastBase(beast: Beast, ruleset: Ruleset): Base {
  const { ac, move, size } = beast.figures;
  const { hitDice, thac0, morale } = derivedFigures(beast.figures, ruleset);
  const score = !morale ? 20 : morale.dice === '1d100' ? Math.round(morale.score / 5) : morale.score;
  const dice = { ...hitDice, count: Math.max(1, hitDice.count), sides: hitDice.sides || 1 };
  return {
    ac,
    thac0,
    move,
    size,
    dice,
    morale: Math.min(20, Math.max(1, score)),
    bite: mainAttackOf(beast)?.damage ?? null,
  };
}

export function baseOf({ role, beast }: Based, ruleset: Ruleset): Base {
  if (beast) return beastBase(beast, ruleset);
  const figures = ruleset.roles[role];
  const { ac, move, morale, size, bite } = figures;
  return { ac, move, morale, size, bite, thac0: baseThac0(role, ruleset), dice: roleHitDice(figures) };
}

export const baseSaves = ({ role, beast }: Based, ruleset: Ruleset): number[] =>
  beast ? derivedFigures(beast.figures, ruleset).saves : roleSaves(role, ruleset);
