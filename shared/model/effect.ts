import * as z from 'zod';
import { between, day, diceText, name } from './fields';

const modifier = between(-50, 50);

/** What an effect does. Whatever is left out, it does not do. */
export const workingsSchema = z
  .object({
    toHit: modifier,
    damage: modifier,
    ac: modifier,
    saves: modifier,
    morale: modifier,
    move: modifier,
    /** Damage as each round ends, or with `heals` healing. */
    eachRound: diceText,
    heals: z.boolean(),
    cannotAct: z.boolean(),
    helpless: z.boolean(),
    endsOnDamage: z.boolean(),
    changesSide: z.boolean(),
    /** Wounds do not mend with time. */
    noHealing: z.boolean(),
    /** The players are not told of it. */
    unseen: z.boolean(),
  })
  .partial();

/** An effect as the rules list it. */
export const presetSchema = workingsSchema.extend({
  name,
  /** What it was called before. Attacks and immunities that use such a name still mean it. */
  formerly: z.array(name).optional(),
  /** Null for one that lasts until it is removed. */
  lasts: diceText.nullable(),
  /** One that is counted in days outlasts the fight. */
  unit: z.enum(['rounds', 'days']),
  /** Its length is for each level of whoever caused it. */
  perLevel: z.boolean().optional(),
  /** It takes only so many hit dice of creatures, the weakest first, and none of `immuneFrom` hit dice or more. */
  affects: z.object({ dice: diceText, immuneFrom: diceText }).optional(),
});

/** An effect on a creature. It has its own workings, so a change to the rules leaves it be. */
export const effectSchema = workingsSchema.extend({
  name,
  /** One counted in `rest` ends with a day of it. */
  unit: z.enum(['rounds', 'days', 'rest']),
  /** The round in which it landed, which does not count. */
  since: between(0, 1_000_000),
  /** The round with whose end it ends, or the day on which it is gone. Null until it is removed. */
  until: day.nullable(),
});

export const effectsSchema = z.array(effectSchema).max(100, 'a creature has at most 100');

export type Workings = z.infer<typeof workingsSchema>;
export type Preset = z.infer<typeof presetSchema>;
export type Effect = z.infer<typeof effectSchema>;
