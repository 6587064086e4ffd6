import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { folded } from '../words';

/** Lines that one action wrote. */
export interface JournalPage {
  action: number;
  entries: Entry[];
  /** Each one's place among all the action's lines, by which its dice are overruled. */
  places: number[];
}

export interface JournalFilter {
  sceneId?: Id;
  /** Lines on this dog's record, and those of its fights. */
  dogId?: Id;

  /** Words that must all be in a line, its aside or the id of its rule. */
  text?: string;
}

/** An apostrophe parts words, since a keyboard's is not the journal's. */
export const searchTerms = (text = ''): string[] => folded(text).split(/[ '’]/).filter(Boolean);

/** Makes a function that keeps the lines of a page that pass the filter. */
export function narrowing({ sceneId, dogId, text }: JournalFilter): (page: JournalPage) => JournalPage {
  const terms = searchTerms(text);

  const passes = (entry: Entry) => {
    if (sceneId && entry.sceneId !== sceneId) return false;
    if (dogId && entry.dogId !== dogId && !entry.dogIds?.includes(dogId)) return false;
    const words = terms.length ? folded(`${entry.text} ${entry.aside ?? ''} ${entry.rule ?? ''}`) : '';
    return terms.every((term) => words.includes(term));
  };
  return ({ action, entries, places }) => {
    const kept = entries.map(passes);
    return {
      action,
      entries: entries.filter((_, index) => kept[index]),
      places: places.filter((_, index) => kept[index]),
    };
  };
}

export const journalPage = (action: number, entries: Entry[]): JournalPage => ({
  action,
  entries,
  places: entries.map((_, place) => place),
});
