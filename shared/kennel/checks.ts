import { type Audience } from '../audience';
import Fraction from 'fraction.js';
import { faces } from '../dice/notation';
import type { Roller } from '../dice/roller';

export interface Check {
  score: number;
  /** A plus makes it harder. */
  modifier?: number;
}

/** A natural 1 always passes and a natural 12 always fails. */
export const highestPass = ({ score, modifier = 0 }: Check): number =>
  Math.min(11, Math.max(1, score - modifier));

export const checkOdds = (check: Check): Fraction => new Fraction(highestPass(check), 12);

const passingFaces = faces(0, 11).map((highest) => faces(1, highest));

export const passingFacesOf = (check: Check): number[] => passingFaces[highestPass(check)] as number[];

export function rollCheck(roller: Roller, check: Check, why: string, goodFor?: Audience): boolean {
  return roller.roll(12, why, passingFacesOf(check), goodFor) <= highestPass(check);
}

/** "2 harder" or "1 easier". */
export const harderText = (modifier: number): string =>
  `${Math.abs(modifier)} ${modifier < 0 ? 'easier' : 'harder'}`;

export const difficultyText = (modifier: number): string => (modifier ? `, ${harderText(modifier)}` : '');
