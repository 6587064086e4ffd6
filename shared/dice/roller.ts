import { type Audience } from '../audience';
import type { Dice } from './notation';

export interface Roller {
  /**
   * `why` names the die in the GM's prompt and the journal. `good` lists the faces that succeed, which are a secret
   * unless `goodFor` says otherwise.
   */
  roll(sides: number, why: string, good?: readonly number[], goodFor?: Audience): number;
}

export function rollDice(roller: Roller, { count, sides, bonus }: Dice, why: string): number {
  let total = bonus;
  for (let rolled = 0; rolled < count; rolled++) total += roller.roll(sides, why);
  return total;
}
