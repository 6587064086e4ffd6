import type { Dog } from '../model/dog';
import type { Modifiers, Ruleset } from '../model/ruleset';
import { roleNames, type Trait } from '../model/vocabulary';
import { capitalised } from '../words';

export const clampScore = (score: number): number => Math.min(10, Math.max(1, score));

export const modifiersFor = (score: number, ruleset: Ruleset): Modifiers =>
  ruleset.modifiers[clampScore(score) - 1] as Modifiers;

export type ModifiedStat = 'ac' | 'thac0' | 'hp' | 'damage';
export type Modified = Pick<Dog, 'role' | 'traits'>;

/** Something that raises or lowers a statistic from its base. */
interface Modifier {
  /** What it adds to the stored figure, in which a low AC or THAC0 is good. */
  amount(dog: Modified, ruleset: Ruleset): number;
  /** It follows the word "for": "Strength 10". */
  source(dog: Modified, ruleset: Ruleset): string;
}

export const roleSource = ({ role }: Pick<Dog, 'role'>): string =>
  role === 'none' ? 'a dog with no role' : `a ${roleNames[role]}`;

const fromTrait = (traitIn: (ruleset: Ruleset) => Trait, column: keyof Modifiers, sign = 1): Modifier => ({
  amount: ({ traits }, ruleset) => sign * modifiersFor(traits[traitIn(ruleset)], ruleset)[column],
  source: ({ traits }, ruleset) => `${capitalised(traitIn(ruleset))} ${traits[traitIn(ruleset)]}`,
});

/** A statistic and its explanation are both worked out from this list, so they cannot disagree. */
export const modifiers: Record<ModifiedStat, Modifier[]> = {
  ac: [fromTrait(() => 'strength', 'ac')],
  thac0: [fromTrait(() => 'aggressiveness', 'toHit', -1)],
  hp: [
    { amount: ({ role }, { roles }) => roles[role].hitBonus, source: roleSource },
    fromTrait(() => 'strength', 'hp'),
  ],
  damage: [fromTrait(({ house }) => house.damageTrait, 'damage')],
};

export const totalModifier = (stat: ModifiedStat, dog: Modified, ruleset: Ruleset): number =>
  modifiers[stat].reduce((sum, { amount }) => sum + amount(dog, ruleset), 0);
