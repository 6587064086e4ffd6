import { groupedBy } from '@houndmaster/rules/grouped';
import type { Campaign, CampaignData, Change, TableName } from '@houndmaster/rules/model/campaign';
import { partNames, tableNames } from '@houndmaster/rules/model/vocabulary';
import { isPart, jsonOf } from '@houndmaster/rules/play/state';
import type { StoredRecord, Write } from '../platform/store';
import type { Keys } from './keys';

// IndexedDB charges by the record, so rows with neighbouring ids share one, their JSON joined by commas.
const pageSize = (table: TableName) => (table === 'scenes' ? 1 : 32);

/** The pages that `changes` fall on, as the campaign now stands. */
export function pageWrites(keys: Keys, campaign: Campaign, changes: readonly Change[]): Write[] {
  const written = new Map(changes.map(({ table, id, json }) => [id || table, json]));
  const current = (table: Change['table'], id: number) =>
    written.get(id || table) ?? jsonOf(campaign, table, id);
  const writes = new Map<string, string | null>();
  for (const { table, id } of changes) {
    if (isPart(table)) {
      writes.set(keys.page(table, 0), current(table, 0));
      continue;
    }
    const size = pageSize(table);
    const page = Math.floor(id / size);
    const key = keys.page(table, page);
    if (writes.has(key)) continue;
    const ids = Array.from({ length: size }, (_, offset) => page * size + offset).filter((id) =>
      campaign[table].has(id),
    );
    writes.set(key, ids.map((id) => current(table, id)).join(',') || null);
  }
  return [...writes];
}

export const everyRow = (data: CampaignData): Change[] => [
  ...partNames.map((table) => ({ table, id: 0, json: JSON.stringify(data[table]) })),
  ...tableNames.flatMap((table) =>
    data[table].map((row) => ({ table, id: row.id, json: JSON.stringify(row) })),
  ),
];

/** The JSON of each table's pages in order, and of each part. */
function byTable(keys: Keys, pages: Iterable<StoredRecord>): [table: string, jsons: string[]][] {
  const sorted = [...pages].sort(([a], [b]) => (a < b ? -1 : 1));
  const found = groupedBy(sorted, ([key]) => key.slice(keys.pages.length, key.lastIndexOf('/')));
  return Array.from(new Set([...tableNames, ...found.keys()]), (table) => [
    table,
    found.get(table)?.map(([, json]) => json) ?? [],
  ]);
}

/** Joins a campaign's pages into the JSON of its `CampaignData`, without parsing them. */
export function campaignJson(keys: Keys, pages: Iterable<StoredRecord>): string {
  const fields = byTable(keys, pages).map(
    ([table, jsons]) => `"${table}":${isPart(table) ? jsons.join() : `[${jsons.join()}]`}`,
  );
  return `{${fields.join()}}`;
}

/** It is parsed a page at a time, since one long text would stay in memory long after. */
export const campaignData = (keys: Keys, pages: Iterable<StoredRecord>): CampaignData =>
  Object.fromEntries(
    byTable(keys, pages).map(([table, jsons]) => [
      table,
      isPart(table)
        ? JSON.parse(jsons.join())
        : jsons.flatMap((json) => JSON.parse(`[${json}]`) as unknown[]),
    ]),
  ) as CampaignData;
