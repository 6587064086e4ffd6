import * as z from 'zod';
import { calendarInUseSchema, noteSchema } from './calendar';
import { dogSchema } from './dog';
import { day, id, name, type Id } from './fields';
import { journeySchema } from './journey';
import { marketSchema } from './market';
import { personSchema } from './person';
import { placeSchema } from './place';
import { rulesetSchema } from './ruleset';
import { sceneSchema } from './scene';
import { teamSchema } from './team';
import type { partNames, tableNames } from './vocabulary';

export const campaignId = z.string().regex(/^[\w-]{1,64}$/);

export const schemas = {
  dogs: dogSchema,
  people: personSchema,
  teams: teamSchema,
  places: placeSchema,
  scenes: sceneSchema,
  notes: noteSchema,
  markets: marketSchema,
  info: z.object({
    id: campaignId,
    name,
    day,
    /** The scene that was played last. */
    sceneId: id.nullable(),
    /** There is none before the first advance, or in a file of chosen dogs or for a player. */
    journey: journeySchema.optional(),
  }),
  counters: z.object({
    nextId: id,
    /** Begins each new uid. A campaign that is restored or imported is given another. */
    mint: campaignId,
    dice: z.array(z.int32()).length(4),
    journalPages: z.int().nonnegative(),
  }),
  ruleset: rulesetSchema,
  calendar: calendarInUseSchema,
};

/** A table holds rows by id; a part is one object. */
export type TableName = (typeof tableNames)[number];
export type PartName = (typeof partNames)[number];
export type Row<Name extends TableName | PartName> = z.infer<(typeof schemas)[Name]>;

type Parts = { [Name in PartName]: Row<Name> };

/** A campaign in memory. Tables iterate in order of id. Change it only through a `Play`. */
export type Campaign = Readonly<Parts & { [Name in TableName]: ReadonlyMap<Id, Row<Name>> }>;

/** A campaign as plain JSON. */
export type CampaignData = Parts & { [Name in TableName]: Row<Name>[] };

/** One row or part as it now stands, null once removed. A part's id is 0. */
export interface Change {
  table: TableName | PartName;
  id: Id;
  json: string | null;
}
