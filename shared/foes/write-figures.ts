import type { Ruleset } from '../model/ruleset';
import type { Figures } from '../model/stat-block';
import { derivedFigures } from '../ruleset/figures';
import { hitDiceWords } from '../ruleset/hit-dice';

/** A line that `readFoes` reads back. It leaves out special attacks, and its AC descends whatever the house rule. */
export function statLine(name: string, figures: Figures, ruleset: Ruleset): string {
  const { ac, move, size, attacks } = figures;
  const { hitDice, thac0, morale } = derivedFigures(figures, ruleset);
  return [
    `${name}: AC ${ac}${ac > 10 ? ' (descending)' : ''}`,
    `MV ${move}`,
    `HD ${hitDiceWords(hitDice)}`,
    `THAC0 ${thac0}`,
    `#AT ${attacks.length}`,
    `Dmg ${attacks.map(({ damage }) => damage ?? 'nil').join('/') || 'nil'}`,
    `SZ ${size}`,
    ...(morale ? [`ML ${morale.score}`] : []),
  ].join('; ');
}
