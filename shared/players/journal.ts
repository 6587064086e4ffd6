// Journal lines, labels and waiting dice, as the players may read them.
import { isOfLostTake } from '../model/known';
import type { Campaign } from '../model/campaign';
import { shownRows, withoutSecrets } from '../model/classify';
import type { Entry, Roll } from '../model/journal';
import { entrySecrecy, rollSecrecy } from '../model/secrecy';
import type { Question } from '../play/cup';
import type { JournalPage } from '../play/journal-page';
import type { Done } from '../play/play';

/**
 * `known` is the campaign as the players know it. A line goes back to being secret along with what it is about:
 * a dog that passes to a secret master, or a scene that is reset or removed.
 */
export function lineForPlayers(known: Campaign, entry: Entry): Entry | undefined {
  const { dogId } = entry;
  if (!entrySecrecy.shownIf?.(entry) || (dogId && !known.dogs.has(dogId))) return undefined;
  return isOfLostTake(known.scenes, entry) ? undefined : withoutSecrets(entrySecrecy, entry);
}

export const linesForPlayers = (known: Campaign, entries: readonly Entry[]): Entry[] =>
  entries.flatMap((entry) => lineForPlayers(known, entry) ?? []);

export function pageForPlayers(known: Campaign, { action, entries, places }: JournalPage): JournalPage {
  const lines = entries.map((entry) => lineForPlayers(known, entry));
  return {
    action,
    entries: lines.filter((line) => line !== undefined),
    places: places.filter((_, index) => lines[index]),
  };
}

export const SECRET_LABEL = 'a change';

export const labelForPlayers = ({ label, audience }: Done): string =>
  audience === 'players' ? label : SECRET_LABEL;

/** A command that has stopped for a real die. */
export interface Waiting {
  question: Question;
  /** What has happened in it so far. */
  entries: Entry[];
  rolls: Roll[];
}

/** A command that was begun with secrets shown may be about anything, so only the size of its die is told. */
export function waitingForPlayers(
  known: Campaign,
  { question, entries, rolls }: Waiting,
  begunHidden: boolean,
): Waiting {
  if (!begunHidden)
    return { question: { sides: question.sides, why: 'a secret roll' }, entries: [], rolls: [] };
  const { face, ...asked } = withoutSecrets(rollSecrecy, { ...question, face: 1 });
  return { question: asked, entries: linesForPlayers(known, entries), rolls: shownRows(rollSecrecy, rolls) };
}
