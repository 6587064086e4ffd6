import { formatDice, parseDice, type Dice } from '../dice/notation';
import { readFoes } from '../foes/read-foes';
import { attacksOf, statsOf } from '../kennel/stats';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { orRefusal } from '../refusal';

/** "2-8" as old modules print it, unless a range would be read back as other dice. */
function damageText(bite: Dice): string {
  const [least, most] = [bite.count + bite.bonus, bite.count * bite.sides + bite.bonus];
  const range = `${least}-${most}`;
  return least > 0 && most > least && formatDice(parseDice(range)) === formatDice(bite)
    ? range
    : formatDice(bite);
}

/** A name such as "Two Socks" or "Rex (F2)" would be read as a number or a class, unless it is marked as one name. */
function headFor(name: string): string {
  const plain = name.replace(/\s+/g, ' ');
  const readsBack = (head: string) => {
    const [foes] = orRefusal(() => readFoes(`${head}: AC 7; HD 1`)).value ?? [];
    return foes?.name === plain && !foes.class;
  };
  return [plain, `1 ${plain}`].find(readsBack) ?? `“${plain}”`;
}

/**
 * AC descends, whatever the house rule, and says so where it would be taken for ascending.
 * The stat block importer of Foundry's ARS system finds THAC0 only if it is spelt with the letter O.
 */
export function dogStatLine(dog: Dog, ruleset: Ruleset, thac0Word: 'THAC0' | 'THACO' = 'THAC0'): string {
  const stats = statsOf(dog, ruleset);
  const { ac, move, hitDice, maxHp, thac0, size, morale } = stats;
  const blows = attacksOf(dog, stats).map(({ damage }) => (damage ? damageText(parseDice(damage)) : 'nil'));
  return `${headFor(dog.name)}: AC ${ac}${ac > 10 ? ' (descending)' : ''}; MV ${move}; HD ${hitDice}; hp ${maxHp}; ${thac0Word} ${thac0}; #AT ${blows.length}; Dmg ${blows.join('/') || 'nil'}; SZ ${size}; ML ${morale}; AL N`;
}
