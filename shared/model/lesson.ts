import * as z from 'zod';
import { between, id, text } from './fields';

export const lessonSchema = z.object({
  id,
  skillId: text,
  detail: text,
  trainerId: id.nullable(),
  /** Slots reserved: none while it is queued, or for an acquired skill. */
  slots: between(0, 10),
  daysSoFar: between(0, 1_000_000),
});

export type Lesson = z.infer<typeof lessonSchema>;
