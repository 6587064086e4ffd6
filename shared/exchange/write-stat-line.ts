import { formatDice, parseDice, type Dice } from '../dice/notation';
import { readStatLines } from '../encounter/read-stat-lines';
import { statsOf } from '../kennel/stats';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { Refusal } from '../refusal';

/** "2-8" as old modules print it, unless a range would be read back as other dice. */
function damageText(bite: Dice): string {
  const [least, most] = [bite.count + bite.bonus, bite.count * bite.sides + bite.bonus];
  const range = `${least}-${most}`;
  return least > 0 && most > least && formatDice(parseDice(range)) === formatDice(bite)
    ? range
    : formatDice(bite);
}

/** A name such as "Two Socks" or "Rex (2)" would be read as several dogs, unless it is said that there is one. */
function headFor(name: string): string {
  const head = name.replace(/\s+/g, ' ');
  try {
    if (readStatLines(`${head}: AC 7; HD 1`)[0]?.name === head) return head;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return `1 ${head}`;
}

/** AC descends, whatever the house rule. Foundry's ARS system wants THAC0 spelt with the letter O. */
export function dogStatLine(dog: Dog, ruleset: Ruleset, thac0Word: 'THAC0' | 'THACO' = 'THAC0'): string {
  const { ac, move, hitDice, maxHp, thac0, bite, size, morale } = statsOf(dog, ruleset);
  return `${headFor(dog.name)}: AC ${ac}; MV ${move}; HD ${hitDice}; hp ${maxHp}; ${thac0Word} ${thac0}; #AT 1; Dmg ${damageText(bite)}; SZ ${size}; ML ${morale}; AL N`;
}
