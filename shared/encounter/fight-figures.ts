import { type Threat } from '../model/scene';
import { MOST_LEVELS } from '../model/figure-vocabulary';
import { formatDice, parseDice, type Dice } from '../dice/notation';
import { baseOf } from '../kennel/base-figures';
import type { Dog } from '../model/dog';
import { attacksOf, type Stats } from '../kennel/stats';
import { ordinaryFigures } from '../model/ordinary';
import type { Ruleset } from '../model/ruleset';
import type { Attack, Figures } from '../model/stat-block';
import { derivedFigures, type Derived } from '../ruleset/figures';

export type Blow = Attack & { dice: Dice | null; special: Threat | null };

/** A stat block with every figure worked out, and its attacks parted into melee and missile. */
export interface FightFigures
  extends Derived, Pick<Figures, 'ac' | 'move' | 'size' | 'immune' | 'regains' | 'onHit'> {
  blows: Blow[];
  shots: Blow[];
}

export function fightFigures(figures: Figures, ruleset: Ruleset): FightFigures {
  const { ac, move, size, immune, regains, onHit } = figures;
  const { hitDice, level, thac0, saves, morale, xp } = derivedFigures(figures, ruleset);
  const attacks = figures.attacks.map(({ name, damage, missile, special }) => ({
    name,
    damage,
    missile,
    special: special && { ...special, level: Math.min(MOST_LEVELS, level) },
    dice: damage === null ? null : parseDice(damage),
  }));
  const [blows, shots] = [
    attacks.filter(({ missile }) => !missile),
    attacks.filter(({ missile }) => missile),
  ];
  return { ac, thac0, saves, move, size, hitDice, level, morale, xp, immune, regains, onHit, blows, shots };
}

export function dogFigures(dog: Dog, stats: Stats, ruleset: Ruleset): Figures {
  const { ac, thac0, saves, move, size } = stats;
  const hitDice = formatDice(baseOf(dog, ruleset).dice);
  return {
    ...(dog.beast?.figures ?? ordinaryFigures()),
    ac,
    thac0,
    saves,
    move,
    size,
    hitDice,
    attacks: attacksOf(dog, stats),
  };
}
