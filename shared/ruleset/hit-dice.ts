import { formatDice, type Dice } from '../dice/notation';
import { signed } from '../words';

/** Hit dice as one number, for comparing them: 0 under 1-1, then 0.9 for 1-1, 1, 1.01 for 1+1, and so on. */
export function rankOf({ count, sides, bonus }: Dice): number {
  if (!count || (count === 1 && sides + bonus < 7)) return 0;
  if (count === 1 && sides + bonus < 8) return 0.9;
  return count + (bonus < 0 ? -0.1 : Math.min(bonus, 50) / 100);
}

/** "2+2" or "1-1" as d8s. */
export function plainHitDice(text: string): Dice {
  const [count = 0, bonus = 0] = text.split(/(?=[+-])/).map(Number);
  return { count, sides: 8, bonus };
}

/** As a module prints them: "2+2", "1/2" or "1d6 hp". */
export function hitDiceWords(dice: Dice): string {
  const { count, sides, bonus } = dice;
  if (count && sides === 8) return `${count}${bonus ? signed(bonus) : ''}`;
  return { '1d4': '1/2', '1d2': '1/4' }[formatDice(dice)] ?? `${formatDice(dice)} hp`;
}
