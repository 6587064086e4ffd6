// Which of a file's journal lines a merge has to bring. A command cannot read the journal, so it is told.
import { groupedBy } from '../grouped';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { entrySecrecy } from '../model/secrecy';
import type { CampaignFile } from './contents';
import { matchRows } from './matching';

/** A line's day shifts from campaign to campaign, so it is known by its dog, its words and its dice. */
const keyOf = (dogId: Id, { text, rolls = [] }: Entry) =>
  `${dogId} ${rolls.map(({ face }) => face).join()} ${text}`;

/**
 * The lines about dogs of ours that the file has and our journal lacks, by their places among all the file's lines.
 * Our journal is read once, a page at a time, in any order.
 */
export async function newLinesIn(
  file: CampaignFile,
  ours: Campaign,
  ourJournal: AsyncIterable<readonly Entry[]> | Iterable<readonly Entry[]>,
): Promise<number[]> {
  const { dogs } = matchRows(ours, file.campaign);
  const lines = file.journal.flat().flatMap((line, place) => {
    const dog = dogs.get(line.dogId ?? 0);
    return dog ? { place, key: keyOf(dog.id, line) } : [];
  });
  // Of lines that read alike, the earliest are those that we have, so they go last to be crossed off first.
  const unmatched = groupedBy(lines.reverse(), ({ key }) => key);
  if (!unmatched.size) return [];
  for await (const page of ourJournal)
    for (const line of page) if (line.dogId) unmatched.get(keyOf(line.dogId, line))?.pop();
  return [...unmatched.values()]
    .flat()
    .map(({ place }) => place)
    .sort((a, b) => a - b);
}

/** A secret line may tell of the file's own dice, so it comes only with the file's secrets. */
export const isLineTaken = (line: Entry, withSecrets: boolean): boolean =>
  withSecrets || !!entrySecrecy.shownIf?.(line);
