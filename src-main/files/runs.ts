import type { Entry } from '@houndmaster/rules/model/journal';
import { bytesOf, textOf } from './bytes';

/** The journal lines of some actions in a row, as JSON: a list for each action, with commas between the lists. */
export interface Run {
  actions: number;
  json: Uint8Array;
}

/** Short enough that reading a journal's newest lines costs little, however long the journal is. */
const RUN_LENGTH = 60_000;

/** Packs the JSON of each action's lines into runs. */
export function packRuns(pages: Iterable<string>): Run[] {
  const runs: Run[] = [];
  let [waiting, length] = [[] as string[], 0];
  const close = () => {
    if (waiting.length) runs.push({ actions: waiting.length, json: bytesOf(waiting.join()) });
    [waiting, length] = [[], 0];
  };
  for (const page of pages) {
    if (length + page.length > RUN_LENGTH) close();
    waiting.push(page);
    length += page.length;
  }
  close();
  return runs;
}

export const packJournal = (journal: Entry[][]): Run[] =>
  packRuns(journal.map((lines) => JSON.stringify(lines)));

export const actionsIn = (runs: readonly { actions: number }[]): number =>
  runs.reduce((sum, { actions }) => sum + actions, 0);

/** Each action's lines. Only one run is unpacked at a time. */
export function* pagesIn(runs: readonly Run[]): Generator<Entry[]> {
  for (const { json } of runs) yield* JSON.parse(`[${textOf(json)}]`) as Entry[][];
}

/** Runs as they stand in a file, with a comma between each and the next. */
export const withCommas = (jsons: readonly Uint8Array[]): Uint8Array[] =>
  jsons.flatMap((json, index) => (index ? [bytesOf(','), json] : [json]));
