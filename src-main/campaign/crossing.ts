import type { Change } from '@houndmaster/rules/model/campaign';
import type { Write } from '../storage/store';
import type { Attempt, Step } from './history';
import type { Keys } from './keys';
import type { StoredCampaign } from './stored-campaign';

/** What is stored for a step: the changes that cross it, and the command if its dice may be overruled. */
export interface Crossing {
  changes: Change[];
  attempt?: Attempt;
}

/** IndexedDB gives a value of over 64 KB a file of its own, which doubles the cost of a commit. */
const PIECE_LENGTH = 30_000;

const pieceKeys = (keys: Keys, { number, pieces }: Step) =>
  Array.from({ length: pieces }, (_, piece) => keys.step(number, piece));

export const eraseCrossing = (keys: Keys, step: Step): Write[] =>
  pieceKeys(keys, step).map((key) => [key, null]);

/** Stores a step's crossing in place of any that it had. */
export function writeCrossing(keys: Keys, old: Step, crossing: Crossing): { step: Step; writes: Write[] } {
  const json = JSON.stringify(crossing);
  const step = { ...old, pieces: Math.ceil(json.length / PIECE_LENGTH) };
  const pieces = pieceKeys(keys, step).map((key, piece): Write => [
    key,
    json.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH),
  ]);
  return { step, writes: [...pieces, ...eraseCrossing(keys, old).slice(step.pieces)] };
}

export async function readCrossing(stored: StoredCampaign, step: Step): Promise<Crossing> {
  const pieces = await Promise.all(pieceKeys(stored.keys, step).map((key) => stored.read(key)));
  return JSON.parse(pieces.join('')) as Crossing;
}
