import { groupedBy } from '../grouped';
import type { Campaign, CampaignData } from '../model/campaign';
import type { Id } from '../model/fields';
import { folded } from '../words';

/** For each of the file's rows, by its id, the row of the campaign that it seems to be. */
type Pairs<Row> = Map<Id, Row>;

/** Pairs rows off by each key in turn. No row is paired twice, and namesakes pair in order. */
function pairUp<Row extends { id: Id }>(
  ours: Iterable<Row>,
  theirs: readonly Row[],
  ...keys: ((row: Row) => string)[]
): Pairs<Row> {
  const pairs: Pairs<Row> = new Map();
  const unpaired = new Set([...ours].reverse());
  for (const keyOf of keys) {
    const waiting = groupedBy(unpaired, keyOf);
    for (const row of theirs) {
      const match = pairs.has(row.id) ? undefined : waiting.get(keyOf(row))?.pop();
      if (!match) continue;
      pairs.set(row.id, match);
      unpaired.delete(match);
    }
  }
  return pairs;
}

const byUid = ({ uid }: { uid: string }) => uid;
const byName = ({ name }: { name: string }) => folded(name);

export const matchRows = (ours: Campaign, theirs: CampaignData) => ({
  dogs: pairUp(ours.dogs.values(), theirs.dogs, byUid, byName),
  people: pairUp(ours.people.values(), theirs.people, byUid, byName),
  places: pairUp(ours.places.values(), theirs.places, byName),
});
