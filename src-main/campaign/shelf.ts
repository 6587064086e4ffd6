import { campaignId } from '@houndmaster/rules/model/campaign';
import { settingsSchema } from '@houndmaster/rules/model/settings';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import * as z from 'zod';
import { formatVersion } from '../files/format';
import { readableFoes } from '../files/saved-foes';

/** The store's table of contents. */
export const shelfSchema = z.object({
  version: z.int().positive(),
  campaigns: z.array(z.object({ id: campaignId, name: z.string(), deleted: z.boolean() })),
  openId: campaignId.nullable(),
  /** Campaigns that were erased for good. A copy that turns up later must not bring one back. */
  erasedIds: z.array(campaignId).default([]),
  secondFolder: z.string().nullable(),
  settings: settingsSchema,
});

export type Shelf = z.infer<typeof shelfSchema> & {
  /** The GM's own, which every campaign shares. The list is replaced, and never changed in place. */
  foes: StatBlock[];
};
export type ShelfEntry = Shelf['campaigns'][number];

export const emptyShelf = (): Shelf => ({
  version: formatVersion(),
  campaigns: [],
  openId: null,
  erasedIds: [],
  secondFolder: null,
  settings: settingsSchema.parse({}),
  foes: [],
});

/** What a schema accepts of an object, field by field. A field that it refuses, such as a retired screen, gets its default. */
function salvaged(schema: z.ZodObject, found: unknown): object {
  return Object.fromEntries(
    Object.entries(schema.shape).flatMap(([key, field]: [string, z.ZodType]) => {
      const value = (found as Record<string, unknown> | null | undefined)?.[key];
      const inner = field instanceof z.ZodPrefault ? field.unwrap() : field;
      if (inner instanceof z.ZodObject) return [[key, salvaged(inner, value)]];
      return field.safeParse(value).success ? [[key, value]] : [];
    }),
  );
}

/** A stored shelf of any version. Undefined if its list of campaigns is past reading. */
export function shelfFrom(found: unknown): Shelf | undefined {
  const { data } = shelfSchema.safeParse({
    openId: null,
    secondFolder: null,
    ...salvaged(shelfSchema, found),
  });
  return data && { ...data, foes: readableFoes((found as Partial<Shelf>).foes) };
}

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

/** Two names in the list of campaigns should not be the same. */
export function unusedName({ campaigns }: Shelf, name: string): string {
  const taken = new Set(campaigns.filter(({ deleted }) => !deleted).map(({ name }) => name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name.slice(0, 200)} (${number})`;
  return unused;
}
