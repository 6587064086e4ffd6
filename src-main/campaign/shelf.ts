import { campaignId } from '@houndmaster/rules/model/campaign';
import { settingsSchema } from '@houndmaster/rules/model/settings';
import * as z from 'zod';
import { formatVersion } from '../files/format';

/** The store's table of contents. */
export const shelfSchema = z.object({
  version: z.int().positive(),
  campaigns: z.array(z.object({ id: campaignId, name: z.string(), deleted: z.boolean() })),
  openId: campaignId.nullable(),
  secondFolder: z.string().nullable(),
  settings: settingsSchema,
});

export type Shelf = z.infer<typeof shelfSchema>;
export type ShelfEntry = Shelf['campaigns'][number];

export const emptyShelf = (): Shelf => ({
  version: formatVersion(),
  campaigns: [],
  openId: null,
  secondFolder: null,
  settings: settingsSchema.parse({}),
});

/** Changes a campaign's entry, or adds one. */
export function withEntry(shelf: Shelf, entry: Pick<ShelfEntry, 'id'> & Partial<ShelfEntry>): Shelf {
  const known = shelf.campaigns.some(({ id }) => id === entry.id);
  const campaigns = known
    ? shelf.campaigns.map((other) => (other.id === entry.id ? { ...other, ...entry } : other))
    : [...shelf.campaigns, { name: '', deleted: false, ...entry }];
  return { ...shelf, campaigns };
}

export const withoutEntry = (shelf: Shelf, id: string): Shelf => ({
  ...shelf,
  campaigns: shelf.campaigns.filter((entry) => entry.id !== id),
  openId: shelf.openId === id ? null : shelf.openId,
});
