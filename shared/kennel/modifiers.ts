import type { Dog } from '../model/dog';
import type { Modifiers, Ruleset } from '../model/ruleset';
import { roleNames, type Trait } from '../model/vocabulary';
import { capitalised, listed } from '../words';
import { baseOf, type Based } from './base-figures';
import { speciesOf, withArticle } from './beasts';
import { coatOf, gearBonus, type GearFigure } from './gear';

export const clampScore = (score: number): number => Math.min(10, Math.max(1, score));

export const modifiersFor = (score: number, ruleset: Ruleset): Modifiers =>
  ruleset.modifiers[clampScore(score) - 1] as Modifiers;

export type ModifiedStat = 'ac' | 'thac0' | 'hp' | 'damage' | 'move' | 'saves';
export type Modified = Pick<Dog, 'role' | 'traits'> & Partial<Pick<Dog, 'gear' | 'beast' | 'stage'>>;

/** Something that raises or lowers a statistic from its base. */
interface Modifier {
  /** What it adds to the stored figure, in which a low AC, THAC0 or save is good. */
  amount(dog: Modified, ruleset: Ruleset): number;
  /** It follows the word "for": "Strength 10". */
  source(dog: Modified, ruleset: Ruleset): string;
}

export const roleSource = ({ role }: Pick<Dog, 'role'>): string =>
  role === 'none' ? 'a dog with no role' : `a ${roleNames[role]}`;

export const baseSource = (dog: Based): string => (dog.beast ? withArticle(speciesOf(dog)) : roleSource(dog));

const fromTrait = (traitIn: (ruleset: Ruleset) => Trait, column: keyof Modifiers, sign = 1): Modifier => ({
  amount: ({ traits }, ruleset) => sign * modifiersFor(traits[traitIn(ruleset)], ruleset)[column],
  source: ({ traits }, ruleset) => `${capitalised(traitIn(ruleset))} ${traits[traitIn(ruleset)]}`,
});

const fromGear = (figure: GearFigure, sign = 1): Modifier => ({
  amount: (dog, ruleset) =>
    (dog.gear ?? []).reduce((sum, item) => sum + sign * gearBonus(item, figure, coatOf(dog), ruleset), 0),
  source: (dog, ruleset) =>
    listed(
      (dog.gear ?? [])
        .filter((item) => gearBonus(item, figure, coatOf(dog), ruleset))
        .map(({ name }) => name),
    ),
});

/** A statistic and its explanation are both worked out from this list, so they cannot disagree. */
export const modifiers: Record<ModifiedStat, Modifier[]> = {
  ac: [fromTrait(() => 'strength', 'ac'), fromGear('armour', -1)],
  thac0: [fromTrait(() => 'aggressiveness', 'toHit', -1), fromGear('toHit', -1)],
  hp: [
    { amount: (dog, ruleset) => baseOf(dog, ruleset).dice.bonus, source: baseSource },
    fromTrait(() => 'strength', 'hp'),
  ],
  damage: [fromTrait(({ house }) => house.damageTrait, 'damage'), fromGear('damage')],
  move: [
    fromGear('move'),
    { amount: ({ stage }, { life }) => (stage === 'old' ? -life.oldMove : 0), source: () => 'old age' },
  ],
  saves: [fromGear('saves', -1)],
};

export const totalModifier = (stat: ModifiedStat, dog: Modified, ruleset: Ruleset): number =>
  modifiers[stat].reduce((sum, { amount }) => sum + amount(dog, ruleset), 0);
