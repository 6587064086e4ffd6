// The headings of the host game's tables, which the reference and the editors share.

import { classGroups, classIds, monsterSteps, saveLevels, type ClassGroup } from '../model/figure-vocabulary';
import { listed } from '../words';

/** "fighter, paladin and ranger" */
export const classesOf = (group: ClassGroup): string =>
  listed(classIds.filter((id) => classGroups[id] === group));

/** "0", "1-2" and so on to "17+", one for each row of a group's saves. */
export const levelSpans = (group: ClassGroup): string[] =>
  saveLevels[group].map((first, index, starts) => {
    const next = starts[index + 1];
    if (next === undefined) return `${first}+`;
    return next - 1 > first ? `${first}-${next - 1}` : String(first);
  });

/** The hit dice at which each figure of a monster table begins. */
export const hitDiceSteps = (table: keyof typeof monsterSteps): string[] =>
  monsterSteps[table].map((step, index, steps) => (index ? step : `Under ${steps[1]}`));

export const moraleCauses = [
  ['quarterLost', 'A quarter lost'],
  ['halfLost', 'Half lost'],
  ['leaderDown', 'Leader down'],
  ['outnumbered', 'Outnumbered 3 to 1'],
  ['outnumbering', 'Outnumbering 3 to 1'],
] as const;
