import * as z from 'zod';
import { between, id, text } from './fields';

export const baseDays = between(1, 1_000_000);

const secretSchema = z.object({
  baseDays,
  /** The share of the lesson that is done, as an exact fraction such as "5/14". */
  done: z.string().regex(/^\d{1,300}(\/[1-9]\d{0,299})?$/),
  /** The d20 for the proficiency check, in case the skill is acquired. */
  check: between(1, 20),
  /** A beast's d6, for whether it turns on its trainer as the lesson ends. */
  temper: between(1, 6).optional(),
});

export const lessonSchema = z.object({
  id,
  skillId: text,
  detail: text,
  trainerId: id.nullable(),
  /** A failed lesson stays until the GM tries again or drops it. */
  state: z.enum(['queued', 'started', 'failed']),
  /** Settled when it starts. */
  acquired: z.boolean(),
  /** Slots reserved: none while it is queued, or for an acquired skill. */
  slots: between(0, 10),
  /** Leftover slots may be given up so that it can start. */
  forfeits: z.boolean(),
  /** The GM lets a trainer without animal training teach it as an acquired skill. */
  excused: z.boolean(),
  daysSoFar: z.int().nonnegative(),
  /** Null on a dog from a player's file, until it is next needed. */
  secret: secretSchema.nullable(),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type LessonSecret = z.infer<typeof secretSchema>;
