import { plainDays } from '../dates/presets';
import { seedState } from '../dice/stream';
import type { Campaign, CampaignData, Change, PartName, Row, TableName } from '../model/campaign';
import type { Id } from '../model/fields';
import { partNames, tableNames } from '../model/vocabulary';
import { refuse } from '../refusal';
import { defaultRuleset } from '../ruleset/default';

export const isPart = (name: string): name is PartName => (partNames as readonly string[]).includes(name);

const rowNames: Record<TableName, string> = {
  dogs: 'dog',
  people: 'person',
  teams: 'team',
  places: 'place',
  scenes: 'scene',
  notes: 'note',
  markets: 'market',
};

export function rowOf<Name extends TableName>(campaign: Campaign, table: Name, id: Id): Row<Name> {
  return (
    (campaign[table].get(id) as Row<Name> | undefined) ??
    refuse(`That ${rowNames[table]} is no longer in the campaign.`)
  );
}

export const rowsOf = <Name extends TableName>(
  campaign: Campaign,
  table: Name,
  ids: readonly Id[],
): Row<Name>[] => [...new Set(ids)].map((id) => rowOf(campaign, table, id));

export const personName = (campaign: Campaign, id: Id | null): string =>
  (id === null ? undefined : campaign.people.get(id)?.name) ?? '';

export function newCampaign({ id, name, seed }: { id: string; name: string; seed: number }): Campaign {
  return fromData({
    info: { id, name, day: 0, sceneId: null },
    counters: { nextId: 1, mint: id, dice: seedState(seed), journalPages: 0 },
    ruleset: copyOf(defaultRuleset),
    calendar: copyOf(plainDays),
    dogs: [],
    people: [],
    teams: [],
    places: [],
    scenes: [],
    notes: [],
    markets: [],
  });
}

export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const byId = <Item extends { id: Id }>(rows: Item[]) =>
  new Map([...rows].sort((a, b) => a.id - b.id).map((row) => [row.id, row]));

export const fromData = (data: CampaignData): Campaign =>
  Object.fromEntries([
    ...partNames.map((part) => [part, data[part]]),
    ...tableNames.map((table) => [table, byId<{ id: Id }>(data[table])]),
  ]) as Campaign;

export const toData = (campaign: Campaign): CampaignData =>
  Object.fromEntries([
    ...partNames.map((part) => [part, campaign[part]]),
    ...tableNames.map((table) => [table, [...campaign[table].values()]]),
  ]) as CampaignData;

/** The JSON of a row or part as it stands, null if there is none. */
export function jsonOf(campaign: Campaign, table: Change['table'], id: Id): string | null {
  const value = isPart(table) ? campaign[table] : campaign[table].get(id);
  return value ? JSON.stringify(value) : null;
}

export function applyChanges(campaign: Campaign, changes: readonly Change[]): void {
  const writable = campaign as unknown as Record<PartName, unknown> & Record<TableName, Map<Id, { id: Id }>>;
  const grown = new Set<TableName>();
  for (const { table, id, json } of changes) {
    if (isPart(table)) writable[table] = JSON.parse(json ?? 'null');
    else if (json === null) writable[table].delete(id);
    else {
      if (!writable[table].has(id)) grown.add(table);
      writable[table].set(id, JSON.parse(json) as { id: Id });
    }
  }
  // A row that undo brings back returns to its place, so that rules walk a table in one order.
  for (const table of grown) {
    if (!isRising(writable[table].keys())) writable[table] = byId([...writable[table].values()]);
  }
}

function isRising(ids: Iterable<Id>): boolean {
  let last = 0;
  for (const id of ids) {
    if (id < last) return false;
    last = id;
  }
  return true;
}
