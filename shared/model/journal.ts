import { audiences } from '../audience';
import { type Roller } from '../dice/roller';
import * as z from 'zod';
import { day, id } from './fields';
import type { RuleId } from './rule-ids';

export const rollSchema = z.object({
  sides: z.int().positive(),
  face: z.int().positive(),
  why: z.string(),
  good: z.array(z.int()).readonly().optional(),
  /** Who may see the good faces. Left out, it is the GM alone. */
  goodFor: z.enum(audiences).optional(),
  /** Set when the GM gave the face, from a real die or by overruling. */
  table: z.literal(true).optional(),
});

export const entrySchema = z.object({
  day,
  text: z.string(),
  rule: z.string().optional(),
  rolls: z.array(rollSchema).optional(),
  audience: z.enum(audiences),
  /** What the GM alone is told besides. */
  aside: z.string().optional(),
  /** The dog whose record it belongs on. */
  dogId: id.optional(),
  /** The party's dogs that a line of a fight tells of. */
  dogIds: z.array(id).optional(),
  /** How much a blow matters. A creature's fall goes on the record of the dogs in it. A `record` line is in no scene's log. */
  weight: z.enum(['miss', 'hit', 'fall', 'record']).optional(),
  /** On the line that a fight leaves on a dog's record: how many it brought down. */
  kills: z.int().nonnegative().optional(),
  /** On the line that opens an advance: the feed and wages for its days, by master. */
  keep: z
    .array(z.object({ payer: z.string(), feed: z.number(), wages: z.number(), known: z.boolean() }))
    .optional(),
  sceneId: id.optional(),
  /** Which of the scene's takes it belongs to. Left out for the first. */
  take: z.int().positive().optional(),
});

export type Roll = z.infer<typeof rollSchema>;
export type Entry = z.infer<typeof entrySchema>;

/** What a rule says happened. The day is today unless given, and the dice are added for it. */
export type Report = Omit<Entry, 'day' | 'rule' | 'rolls'> & { day?: number; rule?: RuleId };

/** All that a rule needs of the table: dice, and somewhere to say what happened. */
export interface Reporter extends Roller {
  /** Writes a journal line that carries every die rolled since the last line. Absent in a forecast. */
  log?(report: Report): void;
}
