import * as z from 'zod';
import { between, diceText, name, text } from './fields';
import { groundIds, MOST_QUARRIES, snowIds } from './work-vocabulary';

/** A plus makes a check harder. */
const modifier = between(-20, 20);
const fraction = z
  .string()
  .trim()
  .regex(/^\d{1,3}(\/[1-9]\d{0,2})?$/, 'must be a whole number or a fraction, such as 2/3');

export const quarrySchema = z.object({
  name,
  /** Null for a bird. */
  move: between(1, 100).nullable(),
  sprints: z.boolean(),
  /** It falls in water. */
  water: z.boolean(),
  /** The stock foe that it fights as. It is empty for small game. */
  atBay: text,
  /** In days for one person. */
  food: between(0, 10_000),
});

/** The ruleset's tables for a dog's work. The limits keep the exact odds quick to work out. */
export const workTablesSchema = z.object({
  trail: z.object({
    bloodhound: modifier,
    onGame: modifier,
    scent: modifier,
    strong: modifier,
    otherTracker: modifier,
    mostOtherTrackers: between(0, 20),
    untrained: modifier,
    owner: modifier,
    unled: modifier,
    age: modifier,
    ageHours: between(1, 1000),
    rain: modifier,
    mostRainHours: between(0, 100),
    hidesScent: modifier,
    ground: z.record(z.enum(groundIds), modifier),
    castHours: between(0, 8),
    castHarder: modifier,
    tries: between(1, 5),
    falseTrail: diceText,
  }),
  chase: z.object({
    yardsPerMove: between(1, 100),
    push: fraction,
    blown: fraction,
    pushHarder: modifier,
    noHandler: modifier,
    noDogs: between(1, 12),
    escapeGap: between(10, 10_000),
    rounds: between(1, 20),
    sprintRounds: between(0, 20),
    sprintDrop: between(0, 100),
    sprintLeast: between(0, 100),
  }),
  hunt: z.object({
    hoursPerCheck: between(1, 24),
    checksPerDay: between(1, 12),
    plentiful: modifier,
    scarce: modifier,
    startDice: diceText,
    startYards: between(1, 100),
    quarries: z
      .array(quarrySchema)
      .min(1, 'keep at least one')
      .max(MOST_QUARRIES, `there are at most ${MOST_QUARRIES}`),
  }),
  sled: z.object({
    pull: between(0, 1000),
    pullPerStrength: between(0, 100),
    untrained: fraction,
    spent: fraction,
    weight: between(0, 10_000),
    rider: between(0, 10_000),
    /** The speed with a load of up to so many times the pull. */
    loads: z.array(z.object({ upTo: fraction, speed: fraction })).length(3),
    /** Miles for each point of move. */
    day: fraction,
    forcedDay: fraction,
    snow: z.record(z.enum(snowIds), fraction),
    forcedHarder: modifier,
    rations: between(0, 10),
  }),
});

export type WorkTables = z.infer<typeof workTablesSchema>;
export type Quarry = z.infer<typeof quarrySchema>;
