import * as z from 'zod';
import { schemas, type CampaignData } from '../model/campaign';
import { entrySchema, type Entry } from '../model/journal';
import { tableNames } from '../model/vocabulary';

/** What a campaign file holds. A file of chosen dogs is a campaign with little else in it. */
export interface CampaignFile {
  campaign: CampaignData;
  /** One list of lines for each action. */
  journal: Entry[][];
  /** Set when it is not the whole campaign. */
  excerpt?: { chosenDogs: boolean; secrets: boolean };
}

export const excerptSchema = z.object({ chosenDogs: z.boolean(), secrets: z.boolean() }).optional();

export const contentsSchema = z.object({
  campaign: z.object({
    ...schemas,
    ...Object.fromEntries(tableNames.map((table) => [table, z.array(schemas[table])])),
  }),
  journal: z.array(z.array(entrySchema)),
  excerpt: excerptSchema,
}) as unknown as z.ZodType<CampaignFile, CampaignFile>;
