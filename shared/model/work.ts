// What a scene holds when it is a trail, a chase, a hunt or a sled journey.
import * as z from 'zod';
import { between, id, text } from './fields';
import { armyIds } from './scene-vocabulary';
import { quarrySchema } from './work-tables';
import { groundIds, huntSteps, MOST_LEGS, outcomeIds, plentyIds, snowIds } from './work-vocabulary';

const tally = between(0, 1e9);

/** What the GM sets for every kind. */
const castSetup = z.object({
  /** Null for whichever dog is best at it. */
  leadId: id.nullable(),
  /** Those of the party who take no part. */
  outIds: z.array(id),
});

const progress = z.object({
  outcome: z.enum(outcomeIds).nullable(),
  /** Set once it has opened its fight. Those who are `alert` cannot be surprised. A hunt adds its quarry to the cast. */
  fight: z.object({ alert: z.array(z.enum(armyIds)), quarryId: id.nullable() }).nullable(),
});

export const tacticsSchema = z.object({ push: z.boolean(), hazard: z.boolean() });
const runnerSchema = tacticsSchema.extend({
  /** How many rounds it has pushed, and whether a push has failed. */
  pushed: tally,
  blown: z.boolean(),
});

const runSchema = z.object({
  /** In yards: at the start, and after each round. */
  gaps: z.array(tally).min(1),
  party: runnerSchema,
  foes: runnerSchema,
});

const legSchema = z.object({ ground: z.enum(groundIds), hours: between(1, 24) });

export const setups = {
  trail: castSetup.extend({
    /** What the players call it. */
    quarry: text,
    legs: z
      .array(legSchema)
      .min(1, 'a trail has at least one')
      .max(MOST_LEGS, `a trail has at most ${MOST_LEGS}`),
    ageHours: between(0, 10_000),
    rainHours: between(0, 10_000),
    hasScent: z.boolean(),
    /** The quarry bleeds, or is four or more. Null leaves that to the foes in the scene. */
    strong: z.boolean().nullable(),
    hidesScent: z.boolean(),
    other: between(-20, 20),
    safeAfter: between(1, 1000).nullable(),
  }),
  chase: castSetup.extend({
    quarry: text,
    fleeing: z.enum(armyIds),
    startGap: between(1, 10_000),
    /** For when the scene has no foes. */
    foesMove: between(0, 100),
    sprints: z.boolean(),
  }),
  hunt: castSetup.extend({ game: quarrySchema, plenty: z.enum(plentyIds) }),
  sled: castSetup.extend({
    miles: between(1, 10_000),
    riders: between(0, 100),
    cargo: between(0, 100_000),
    snow: z.enum(snowIds),
    forced: z.boolean(),
  }),
};

const trailSchema = setups.trail.extend({
  kind: z.literal('trail'),
  ...progress.shape,
  /** How many legs are behind, and the failures on the next. */
  at: tally,
  fails: tally,
  /** The dog that made the last check. */
  ledById: id.nullable(),
  hours: tally,
});

const chaseSchema = setups.chase.extend({ kind: z.literal('chase'), ...progress.shape, run: runSchema });

const huntSchema = setups.hunt.extend({
  kind: z.literal('hunt'),
  ...progress.shape,
  step: z.enum(huntSteps),
  checks: tally,
  hours: tally,
  food: tally,
  bag: z.array(text),
  /** The dogs that went in at the last quarry. */
  runnerIds: z.array(id),
  run: runSchema,
});

const sledSchema = setups.sled.extend({
  kind: z.literal('sled'),
  ...progress.shape,
  covered: tally,
  days: tally,
  rations: tally,
  /** In a row, up to today. */
  forcedDays: tally,
});

export const workSchema = z
  .discriminatedUnion('kind', [trailSchema, chaseSchema, huntSchema, sledSchema])
  .refine(
    (work) => work.kind !== 'trail' || work.at < work.legs.length + Number(!!work.outcome),
    'the dogs are past the end of the trail',
  );

export type Work = z.infer<typeof workSchema>;
export type Trail = z.infer<typeof trailSchema>;
export type Chase = z.infer<typeof chaseSchema>;
export type Hunt = z.infer<typeof huntSchema>;
export type Sled = z.infer<typeof sledSchema>;
export type Leg = z.infer<typeof legSchema>;
export type Run = z.infer<typeof runSchema>;
export type Runner = z.infer<typeof runnerSchema>;
export type Setup = { [Kind in keyof typeof setups]: z.infer<(typeof setups)[Kind]> };
