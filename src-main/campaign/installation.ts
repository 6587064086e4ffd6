import { fromData } from '@houndmaster/rules/play/state';
import { textOf } from '../files/bytes';
import type { PackedFile } from '../files/campaign-file';
import { readOne, type Write } from '../platform/store';
import { Gallery } from './gallery';
import { freshHead, type Head } from './history';
import { keysOf } from './keys';
import { everyRow, pageWrites } from './pages';
import { Writer } from './writer';

/** A long journal is stored in commits of about this size, so that no one commit needs much memory. */
const COMMIT_BYTES = 16 * 1024 * 1024;

export interface Installation {
  writes: Write[];
  clear: string[];
}

/**
 * Stores a campaign's portraits and journal beside any that its id has, and returns the commit that makes it the campaign.
 * Until that commit, what the store held is untouched. Its revision is `atLeast`, or else one past the old.
 */
export async function stageInstallation(
  writer: Writer,
  file: PackedFile,
  atLeast = 1,
): Promise<Installation> {
  const { campaign } = file;
  const { id } = campaign.info;
  const head = await readOne(writer.store, keysOf(id).head);
  const old = head === undefined ? undefined : (JSON.parse(head) as Head);
  const generation = old ? (old.generation ?? 0) + 1 : 0;
  const keys = keysOf(id, generation);
  await new Gallery(writer, keys).add(file.portraits ?? {});
  // An installation that was cut short may have left records there.
  let clear = [keys.journals];
  let [writes, length, first] = [[] as Write[], 0, 0];
  for (const { actions, json } of file.runs) {
    writes.push([keys.journal(first), textOf(json)]);
    first += actions;
    if ((length += json.length) < COMMIT_BYTES) continue;
    await writer.commit(writes, clear);
    [writes, length, clear] = [[], 0, []];
  }
  const revision = Math.max(atLeast, (old?.revision ?? 0) + 1);
  return {
    clear: [
      ...clear,
      keys.pages,
      keys.steps,
      keys.sealed,
      ...(old ? [keysOf(id, old.generation).journals] : []),
    ],
    writes: [
      [keys.head, JSON.stringify(freshHead(revision, generation))],
      ...pageWrites(keys, fromData(campaign), everyRow(campaign)),
      ...writes,
    ],
  };
}
