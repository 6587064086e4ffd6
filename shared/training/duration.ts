import Fraction from 'fraction.js';
import { modifiersFor } from '../kennel/modifiers';
import type { Ruleset } from '../model/ruleset';
import { defaultRuleset } from '../ruleset/default';
import { count } from '../words';

export const SHORTEST_LESSON = 3;
/** More hours than this earn nothing more. */
export const FULL_DAY_HOURS = 2;
export const TRAINER_HOURS = 8;

export interface Teaching {
  baseDays: number;
  intelligence: number;
  acquired?: boolean;
  animalTraining?: boolean;
  animalLore?: boolean;
  animalHandling?: boolean;
  /** A dog's is 0. */
  wildness?: number;
}

type Multiple = [numerator: number, denominator: number, why: string];

function multiples(teaching: Teaching, ruleset: Ruleset): Multiple[] {
  const { intelligence, acquired, animalTraining, animalLore, animalHandling, wildness } = teaching;
  const all: Multiple[] = [
    [modifiersFor(intelligence, ruleset).trainingEighths, 8, `Intelligence ${intelligence}`],
  ];
  if (wildness) all.push([1 + wildness, 1, `wildness ${wildness}`]);
  if (animalTraining && !acquired) all.push([1, 2, 'animal training']);
  if (animalLore) all.push([3, 4, 'animal lore']);
  if (animalHandling) all.push([3, 4, 'animal handling']);
  return all;
}

// Every denominator is a power of two, so the floating-point product is exact.
const exactDays = (teaching: Teaching, ruleset: Ruleset): number =>
  multiples(teaching, ruleset).reduce((days, [above, below]) => (days * above) / below, teaching.baseDays);

/** Full days of training that a lesson takes. */
export const trainingDays = (teaching: Teaching, ruleset = defaultRuleset): number =>
  Math.max(SHORTEST_LESSON, Math.ceil(exactDays(teaching, ruleset)));

/** "14 days × 7/8 (Intelligence 6) = 49/4, so 13 days" */
export function trainingSum(teaching: Teaching, ruleset: Ruleset): string {
  const steps = multiples(teaching, ruleset).map(
    ([above, below, why]) => ` × ${new Fraction(above, below).toFraction()} (${why})`,
  );
  const exact = exactDays(teaching, ruleset);
  const days = trainingDays(teaching, ruleset);
  const floor = Math.ceil(exact) < days ? 'the minimum of ' : '';
  const rounding = exact === days ? '' : `${new Fraction(exact * 256, 256).toFraction()}, so ${floor}`;
  return `${count(teaching.baseDays, 'day')}${steps.join('')} = ${rounding}${count(days, 'day')}`;
}

/** The quarters of an hour that count in a day of so many hours. Progress is reckoned in these. */
export const quartersIn = (hours: number): number => Math.min(hours, FULL_DAY_HOURS) * 4;
