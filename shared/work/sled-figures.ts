import Fraction from 'fraction.js';
import { knows } from '../kennel/skills';
import type { Dog } from '../model/dog';
import type { Effect } from '../model/effect';
import type { Ruleset } from '../model/ruleset';
import type { Snow } from '../model/work-vocabulary';
import { defaultRuleset } from '../ruleset/default';

export const SPENT: Effect = { name: 'Spent', unit: 'rest', since: 0, until: null };

export const isSpent = ({ effects }: Pick<Dog, 'effects'>): boolean =>
  effects.some(({ name }) => name === SPENT.name);
export const isHauler = (dog: Dog): boolean => dog.role === 'sled' || knows(dog, 'haul');

const fullPull = (strength: number, { sled }: Ruleset) =>
  new Fraction(sled.pull + sled.pullPerStrength * strength);

/** In pounds. */
export const pullOf = (dog: Dog, ruleset: Ruleset, spent = isSpent(dog)): Fraction =>
  fullPull(dog.traits.strength, ruleset)
    .mul(isHauler(dog) ? 1 : ruleset.sled.untrained)
    .mul(spent ? ruleset.sled.spent : 1);

export const totalPull = (pulls: readonly Fraction[]): Fraction =>
  pulls.reduce((sum, pull) => sum.add(pull), new Fraction(0));

/** The share of its full speed at which a team draws a load. */
export const speedUnder = (load: number, pull: Fraction, { sled }: Ruleset): Fraction =>
  new Fraction(sled.loads.find(({ upTo }) => pull.mul(upTo).compare(load) >= 0)?.speed ?? 0);

interface Going {
  /** Of the slowest dog. */
  move: number;
  /** In pounds, with the sled and its riders. */
  load: number;
  snow: Snow;
  forced?: boolean;
}

export function milesInDay(pull: Fraction, { move, load, snow, forced }: Going, ruleset: Ruleset): number {
  const { sled } = ruleset;
  return speedUnder(load, pull, ruleset)
    .mul(move)
    .mul(forced ? sled.forcedDay : sled.day)
    .mul(sled.snow[snow])
    .floor()
    .valueOf();
}

/** The miles that fresh sled dogs cover in a day. */
export const sledMiles = (
  { strengths, ...going }: Going & { strengths: readonly number[] },
  ruleset = defaultRuleset,
): number =>
  strengths.length
    ? milesInDay(totalPull(strengths.map((strength) => fullPull(strength, ruleset))), going, ruleset)
    : 0;
