import type { Change } from '@houndmaster/rules/model/campaign';
import type { Write } from '../platform/store';
import type { Attempt, Step } from './history';
import type { Keys } from './keys';
import type { StoredCampaign } from './stored-campaign';

/** What is stored for a step: the rows that undo or redo it, and the command if its dice may be overruled. */
export interface UndoRecord {
  changes: Change[];
  attempt?: Attempt;
}

/** IndexedDB gives a value of over 64 KB a file of its own, which doubles the cost of a commit. */
const PIECE_LENGTH = 30_000;

const pieceKeys = (keys: Keys, { number, pieces }: Step) =>
  Array.from({ length: pieces }, (_, piece) => keys.step(number, piece));

export const eraseUndoRecord = (keys: Keys, step: Step): Write[] =>
  pieceKeys(keys, step).map((key) => [key, null]);

/** Stores a step's record in place of any that it had. */
export function writeUndoRecord(keys: Keys, old: Step, record: UndoRecord): { step: Step; writes: Write[] } {
  const json = JSON.stringify(record);
  const step = { ...old, pieces: Math.ceil(json.length / PIECE_LENGTH) };
  const pieces = pieceKeys(keys, step).map((key, piece): Write => [
    key,
    json.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH),
  ]);
  return { step, writes: [...pieces, ...eraseUndoRecord(keys, old).slice(step.pieces)] };
}

export async function readUndoRecord(stored: StoredCampaign, step: Step): Promise<UndoRecord> {
  const pieces = await Promise.all(pieceKeys(stored.keys, step).map((key) => stored.read(key)));
  return JSON.parse(pieces.join('')) as UndoRecord;
}
