import * as z from 'zod';
import { presetSchema } from './effect';
import { between, thac0 } from './fields';
import { groupIds, monsterSteps, rangeIds, saveLevels, sizeIds, type ClassGroup } from './figure-vocabulary';
import { savesSchema } from './stat-block';

const modifier = between(-20, 20);

/** THAC0 is 20 at first, and falls `by` so much `every` so many levels. The saves have a row for each of `saveLevels`. */
const classSchema = (group: ClassGroup) =>
  z.object({
    by: between(0, 10),
    every: between(1, 20),
    saves: z.array(savesSchema).length(saveLevels[group].length),
  });

/** The host game's part of the ruleset. */
export const fightTablesSchema = z.object({
  classes: z.object(
    Object.fromEntries(groupIds.map((group) => [group, classSchema(group)])) as Record<
      ClassGroup,
      ReturnType<typeof classSchema>
    >,
  ),
  /** Each has a figure for each of its `monsterSteps`. */
  monsters: z.object({
    thac0: z.array(thac0).length(monsterSteps.thac0.length),
    firstEditionThac0: z.array(thac0).length(monsterSteps.firstEditionThac0.length),
    xp: z.array(between(0, 1_000_000)).length(monsterSteps.xp.length),
  }),
  /** For a check on 2d10. `ordinary` is the morale of those who are given none. */
  morale: z.object({
    ordinary: between(2, 20),
    quarterLost: modifier,
    halfLost: modifier,
    leaderDown: modifier,
    outnumbered: modifier,
    outnumbering: modifier,
  }),
  missiles: z.object({
    range: z.record(z.enum(rangeIds), modifier),
    /** How much of a melee a creature of each size makes up, in halves of a person. */
    halves: z.record(z.enum(sizeIds), between(1, 100)),
  }),
  effects: z.array(presetSchema).max(1_000),
});

export type FightTables = z.infer<typeof fightTablesSchema>;
