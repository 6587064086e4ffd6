import { type Audience } from '../audience';
import Fraction from 'fraction.js';
import { faces } from '../dice/notation';
import type { Roller } from '../dice/roller';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { checkOdds, rollCheck, type Check } from './checks';
import { knows } from './skills';
import { statsOf } from './stats';

export const UNTRAINED_PENALTY = 5;

export type NerveOutcome = 'holds' | 'stays' | 'bolts';

export const nerveWords: Record<NerveOutcome, string> = {
  holds: 'holds its nerve',
  stays: 'stops, but stays near its master',
  bolts: 'bolts',
};

export interface NerveSituation {
  trait: 'loyalty' | 'aggressiveness';
  /** Its master or adopter is there. */
  masterPresent: boolean;
  modifier?: number;
  /** Fighting is the work of a war or guard dog, so there it does not miss Resist instinct. */
  inFight?: boolean;
}

/** The rolls that a dog's nerve comes down to. */
export interface NerveTest {
  /** A trait check, or with `moraleSides` two such dice against morale. */
  first: Check & { moraleSides?: number };
  stayNear: Check | null;
}

export function nerveTest(
  dog: Dog,
  { trait, masterPresent, modifier: given = 0, inFight }: NerveSituation,
  ruleset: Ruleset,
): NerveTest {
  const { nerveRoll } = ruleset.house;
  const modifier = given + (dog.stage === 'young' ? ruleset.life.youngNerve : 0);
  const steeled = knows(dog, 'resist-instinct') || (inFight && (dog.role === 'war' || dog.role === 'guard'));
  const penalty = trait === 'loyalty' && !steeled ? UNTRAINED_PENALTY : 0;
  return {
    first:
      nerveRoll === 'trait'
        ? { score: dog.traits[trait], modifier: modifier + penalty }
        : { score: statsOf(dog, ruleset).morale, modifier, moraleSides: nerveRoll === '2d6' ? 6 : 10 },
    stayNear: masterPresent ? { score: dog.traits.loyalty } : null,
  };
}

function holdOdds({ score, modifier = 0, moraleSides }: NerveTest['first']): Fraction {
  if (!moraleSides) return checkOdds({ score, modifier });
  const die = faces(1, moraleSides);
  return new Fraction(
    die.flatMap((a) => die.filter((b) => a + b + modifier <= score)).length,
    moraleSides ** 2,
  );
}

export function nerveOdds({ first, stayNear }: NerveTest): Record<NerveOutcome, Fraction> {
  const holds = holdOdds(first);
  const fails = new Fraction(1).sub(holds);
  const stays = fails.mul(stayNear ? checkOdds(stayNear) : 0);
  return { holds, stays, bolts: fails.sub(stays) };
}

export function rollNerve(
  roller: Roller,
  { first, stayNear }: NerveTest,
  name: string,
  goodFor?: Audience,
): NerveOutcome {
  const { score, modifier = 0, moraleSides } = first;
  const why = `${name}: nerve`;
  const holds = moraleSides
    ? roller.roll(moraleSides, why) + roller.roll(moraleSides, why) + modifier <= score
    : rollCheck(roller, first, why, goodFor);
  if (holds) return 'holds';
  return stayNear && rollCheck(roller, stayNear, `${name}: stay near`, goodFor) ? 'stays' : 'bolts';
}
