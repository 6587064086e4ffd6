import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';

/** Lines that one action wrote. */
export interface JournalPage {
  action: number;
  entries: Entry[];
  /** Each one's place among all the action's lines, by which its dice are overruled. */
  places: number[];
}

export interface JournalFilter {
  sceneId?: Id;
  dogId?: Id;
}

export function journalPage(
  action: number,
  all: Entry[],
  { sceneId, dogId }: JournalFilter = {},
): JournalPage {
  const places = all.flatMap((entry, place) =>
    (!sceneId || entry.sceneId === sceneId) && (!dogId || entry.dogId === dogId) ? place : [],
  );
  return { action, entries: places.map((place) => all[place] as Entry), places };
}
