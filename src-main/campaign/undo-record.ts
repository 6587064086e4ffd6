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
/** Beyond this, packing so many pieces would cost more than their files. */
const MOST_PIECES = 16;

const pieceKeys = (keys: Keys, { number, pieces }: Step) =>
  Array.from({ length: pieces }, (_, piece) => keys.step(number, piece));

export const eraseUndoRecord = (keys: Keys, step: Step): Write[] =>
  pieceKeys(keys, step).map((key) => [key, null]);

/** The first line of a stored record. Each row's JSON follows on a line of its own, so none is encoded twice. */
interface Heading {
  attempt?: Attempt;
  rows: [Change['table'], Change['id']][];
}

/** Stores a step's record in place of any that it had. */
export function writeUndoRecord(
  keys: Keys,
  old: Step,
  { changes, attempt }: UndoRecord,
): { step: Step; writes: Write[] } {
  const heading: Heading = { attempt, rows: changes.map(({ table, id }) => [table, id]) };
  const text = [JSON.stringify(heading), ...changes.map(({ json }) => json)].join('\n');
  const step = { ...old, pieces: Math.min(MOST_PIECES, Math.ceil(text.length / PIECE_LENGTH)) };
  const length = Math.ceil(text.length / step.pieces);
  const pieces = pieceKeys(keys, step).map((key, piece): Write => [
    key,
    text.slice(piece * length, (piece + 1) * length),
  ]);
  return { step, writes: [...pieces, ...eraseUndoRecord(keys, old).slice(step.pieces)] };
}

export async function readUndoRecord(stored: StoredCampaign, step: Step): Promise<UndoRecord> {
  const pieces = await Promise.all(pieceKeys(stored.keys, step).map((key) => stored.read(key)));
  const [heading = '', ...jsons] = pieces.join('').split('\n');
  const { attempt, rows } = JSON.parse(heading) as Heading;
  return { attempt, changes: rows.map(([table, id], line) => ({ table, id, json: jsons[line] || null })) };
}
