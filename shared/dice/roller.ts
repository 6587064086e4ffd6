import type { Report } from '../model/journal';
import type { Dice } from './notation';

/** All that a rule needs of the table: dice, and somewhere to say what happened. */
export interface Roller {
  /** `why` names the die in the GM's prompt and the journal; `good` lists the faces that succeed. */
  roll(sides: number, why: string, good?: readonly number[]): number;
  /** Writes a journal line that carries every die rolled since the last line. Absent in a forecast. */
  log?(report: Report): void;
}

export function rollDice(roller: Roller, { count, sides, bonus }: Dice, why: string): number {
  let total = bonus;
  for (let rolled = 0; rolled < count; rolled++) total += roller.roll(sides, why);
  return total;
}
