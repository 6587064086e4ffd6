import * as z from 'zod';
import { id } from './fields';
import { paces } from './vocabulary';

const hoursError = 'must be from 0 to 24, in quarters of an hour';

/** Dogs and people who are not with the party. An id stays, and does nothing, once its row is removed. */
const absencesSchema = z.object({
  /** They stay behind together, as at an inn. */
  behindIds: z.array(id),
  /** Each is apart from everyone, as in a cell. */
  aloneIds: z.array(id),
});

/** A run of like days. */
export const spanSchema = absencesSchema.extend({
  pace: z.enum(paces),
  days: z.int('must be a whole number').min(1, 'must be at least 1'),
  /** Of training, for each dog. */
  hours: z.number(hoursError).min(0, hoursError).max(24, hoursError).multipleOf(0.25, hoursError),
});

export const MOST_SPANS = 100;

/** Where the last advance left off. Its absences are those of the last day that was lived. */
export const journeySchema = absencesSchema.extend({
  /** The spans that are still to come, if it halted for a decision. */
  left: z.array(spanSchema).max(MOST_SPANS),
  /** It halted for something that the players cannot see. */
  haltIsSecret: z.boolean(),
});

export type Absences = z.infer<typeof absencesSchema>;
export type Span = z.infer<typeof spanSchema>;
export type Journey = z.infer<typeof journeySchema>;
