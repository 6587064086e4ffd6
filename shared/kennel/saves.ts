import type { Audience } from '../audience';
import { faces } from '../dice/notation';
import type { Roller } from '../dice/roller';
import { saveIds, type SaveId } from '../model/figure-vocabulary';

/** The least face of a d20 that makes a save. */
export const faceToSave = (saves: readonly number[], save: SaveId, modifier: number): number =>
  (saves[saveIds.indexOf(save)] as number) - modifier;

const savingFaces = faces(1, 21).map((least) => faces(least, 20));

export function rollSave(roller: Roller, least: number, why: string, goodFor?: Audience): boolean {
  return roller.roll(20, why, savingFaces[Math.min(21, Math.max(1, least)) - 1], goodFor) >= least;
}

export const saveWords = (passed: boolean, against: string): string =>
  `${passed ? 'saves' : 'fails to save'} against ${against}`;
