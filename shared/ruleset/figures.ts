// The figures that follow from hit dice, or from class and level. A typed figure always beats them.

import { parseDice, type Dice } from '../dice/notation';
import { classGroups, monsterSteps, saveLevels, type ClassGroup } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import type { Figures, Morale } from '../model/stat-block';
import { defaultRuleset } from './default';
import { plainHitDice, rankOf } from './hit-dice';

export interface ClassLevel {
  group: ClassGroup;
  level: number;
}

const rowAt = (starts: number[], value: number) =>
  Math.max(
    0,
    starts.findLastIndex((start) => start <= value),
  );

/** Death, wand, petrify, breath, spell. */
export const savingThrows = ({ group, level }: ClassLevel, ruleset = defaultRuleset): number[] => [
  ...(ruleset.classes[group].saves[rowAt(saveLevels[group], level)] as number[]),
];

export function classThac0({ group, level }: ClassLevel, { classes }: Ruleset): number {
  const { by, every } = classes[group];
  return 20 - by * Math.floor(Math.max(0, level - 1) / every);
}

const monsterRanks = new Map(
  Object.entries(monsterSteps).map(([table, steps]) => [table, steps.map(plainHitDice).map(rankOf)]),
);

const monsterFigure = (table: keyof Ruleset['monsters'], rank: number, { monsters }: Ruleset): number =>
  monsters[table][rowAt(monsterRanks.get(table) ?? [], rank)] as number;

export function monsterThac0(dice: Dice, ruleset: Ruleset): number {
  const first = ruleset.house.edition === '1e';
  const rank = rankOf(dice);
  const extraDie = rank >= 1 && dice.bonus >= (first ? 4 : 3) ? 1 : 0;
  return monsterFigure(first ? 'firstEditionThac0' : 'thac0', rank + extraDie, ruleset);
}

/** A monster saves as a warrior, with a level for each hit die and for each 4 bonus points or part of 4. */
export const monsterLevel = (dice: Dice): ClassLevel => ({
  group: 'warrior',
  level: rankOf(dice) < 1 ? 0 : dice.count + Math.ceil(Math.max(0, dice.bonus) / 4),
});

export interface Derived {
  /** Its own, or a die for each level. */
  hitDice: Dice;
  /** For a spell of its own: its level, or its whole hit dice. */
  level: number;
  thac0: number;
  saves: number[];
  /** Null if it never checks. */
  morale: Morale | null;
  xp: number;
}

export function derivedFigures(figures: Figures, ruleset: Ruleset): Derived {
  const own = figures.hitDice === null ? undefined : parseDice(figures.hitDice);
  const hitDice = own ?? { count: figures.level, sides: 8, bonus: 0 };
  const monster = !figures.class && own;
  const classLevel = monster
    ? monsterLevel(monster)
    : { group: classGroups[figures.class ?? 'fighter'], level: figures.level };
  return {
    hitDice,
    level: Math.max(1, monster ? monster.count : figures.level),
    thac0: figures.thac0 ?? (monster ? monsterThac0(monster, ruleset) : classThac0(classLevel, ruleset)),
    saves: figures.saves ?? savingThrows(classLevel, ruleset),
    morale: figures.fearless ? null : (figures.morale ?? { score: ruleset.morale.ordinary, dice: '2d10' }),
    xp: figures.xp ?? monsterFigure('xp', rankOf(hitDice), ruleset),
  };
}
