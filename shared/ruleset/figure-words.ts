import { parseDice } from '../dice/notation';
import { sizeNames } from '../model/figure-vocabulary';
import type { Attack, Figures, Morale, Special } from '../model/stat-block';
import { capitalised, figure, listed, signed } from '../words';
import { hitDiceWords } from './hit-dice';

/** "Cleric 5", "HD 2+2" or "Level 0". */
export function classText({ class: calling, level, hitDice }: Figures): string {
  return calling
    ? `${capitalised(calling)} ${level}`
    : hitDice
      ? `HD ${hitDiceWords(parseDice(hitDice))}`
      : `Level ${level}`;
}

function specialText({ name, modifier, oneIn }: Special): string {
  const remarks = [oneIn > 1 && `1 hit in ${oneIn}`, modifier && `save at ${signed(modifier)}`].filter(
    Boolean,
  );
  return remarks.length ? `${name} (${remarks.join(', ')})` : name;
}

function attackText({ name, damage, missile, special }: Attack): string {
  const blow = [name || (missile && 'missile'), damage ?? (!special && 'no damage')]
    .filter(Boolean)
    .join(' ');
  return [blow, special && specialText(special)].filter(Boolean).join(' + ');
}

/** "2 × claw 1d3 + paralysis, bite 1d6; or sling 1d4" */
export function attacksText(attacks: readonly Attack[]): string {
  const kinds = [false, true].map((missile) => {
    const texts = attacks.filter((attack) => attack.missile === missile).map(attackText);
    const times = (text: string) => texts.filter((other) => other === text).length;
    return [...new Set(texts)]
      .map((text) => (times(text) > 1 ? `${times(text)} × ${text}` : text))
      .join(', ');
  });
  return kinds.filter(Boolean).join('; or ') || 'no attack';
}

export const moraleText = (morale: Morale | null): string =>
  !morale
    ? 'never checks morale'
    : `morale ${morale.score}${{ '2d10': '', '2d6': ' on 2d6', '1d100': '%' }[morale.dice]}`;

/** Whatever a line of AC, THAC0 and attacks leaves out. */
export const otherFiguresText = ({
  move,
  size,
  morale,
  fearless,
  xp,
  immune,
  regains,
  onHit,
}: Figures): string =>
  [
    `move ${move}`,
    sizeNames[size],
    (fearless || morale) && moraleText(fearless ? null : morale),
    xp !== null && `${figure(xp)} XP`,
    immune.length && `immune to ${listed(immune)}`,
    regains && `regains ${regains} hp a round`,
    onHit && `on a hit: ${onHit}`,
  ]
    .filter(Boolean)
    .join(', ');
