import * as z from 'zod';
import { between, id } from './fields';
import { rulesetSchema } from './ruleset';
import { handledRoles, standingIds } from './vocabulary';

const daysSoFar = z.int().nonnegative();
/** As the house rules stood when the clock was started. */
const { weekDays, monthDays } = rulesetSchema.shape.house.shape;
const d3 = between(1, 3);

const bondGoal = z.enum(['friend', 'pack', 'alpha']);

/** A month's work by a handler or trainer, or several with a beast. Dogs that are worked together share a `batch`; the lowest goes first. */
const job = { id, batch: id, workerId: id, daysSoFar, monthDays: between(1, 10_000) };

export const clockSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('owner'), ...job, personId: id }),
  z.object({ kind: z.literal('place'), ...job, placeId: id }),
  z.object({ kind: z.literal('role'), ...job, role: z.enum(handledRoles) }),
  z.object({
    kind: z.literal('bond'),
    id,
    personId: id,
    goal: bondGoal,
    /** The standing at which `daysSoFar` were counted. */
    from: z.enum(standingIds),
    daysSoFar,
    weekDays,
    monthDays,
    /** A die for each step. Null on a dog from a player's file, until it is next needed. */
    secret: z.record(bondGoal, d3).nullable(),
  }),
  /** What is left of an adoption: the dead master, who may yet be raised. */
  z.object({ kind: z.literal('late-master'), id, personId: id }),
]);

export type Clock = z.infer<typeof clockSchema>;
export type Job = Extract<Clock, { workerId: number }>;
export type Bond = Extract<Clock, { kind: 'bond' }>;
export type BondGoal = Bond['goal'];
