import Fraction from 'fraction.js';
import { faces, parseDice } from '../dice/notation';
import { addChance, certain, chanceOf, diceSpread, sumSpread, type Spread } from '../dice/odds';
import { checkOdds, type Check } from '../kennel/checks';
import type { Ruleset } from '../model/ruleset';
import { defaultRuleset } from '../ruleset/default';

const ONE = new Fraction(1);
const FALSE_TRAIL = new Fraction(1, 12);

export interface TrailAhead {
  intelligence: number;
  /** Each leg's total modifier. */
  legs: readonly number[];
  /** Failures so far on the first of them. */
  fails?: number;
}

/** The check on a leg after so many failures. */
export const castCheck = (score: number, modifier: number, fails: number, { trail }: Ruleset): Check => ({
  score,
  modifier: modifier + fails * trail.castHarder,
});

/** The chance of passing each check that is left on each leg. One is left even if the rules have since allowed fewer. */
const chancesOf = ({ intelligence, legs, fails = 0 }: TrailAhead, ruleset: Ruleset): Fraction[][] =>
  legs.map((modifier, leg) => {
    const first = leg ? 0 : fails;
    return faces(first, Math.max(first, ruleset.trail.tries - 1)).map((failed) =>
      checkOdds(castCheck(intelligence, modifier, failed, ruleset)),
    );
  });

/** The exact chance of following every leg. */
export const trailOdds = (ahead: TrailAhead, ruleset = defaultRuleset): Fraction =>
  chancesOf(ahead, ruleset).reduce(
    (all, checks) => all.mul(ONE.sub(checks.reduce((none, passes) => none.mul(ONE.sub(passes)), ONE))),
    ONE,
  );

/** The exact chance of following every leg, and losing at most `spareHours` to casting about and false trails. */
export function inTimeOdds(ahead: TrailAhead, spareHours: number, ruleset: Ruleset): Fraction {
  const { castHours, falseTrail } = ruleset.trail;
  const falseHours = diceSpread(parseDice(falseTrail));
  let lost = certain(0);
  for (const checks of chancesOf(ahead, ruleset)) {
    const onLeg: Spread<number> = new Map();
    let casting = certain(0);
    for (const passes of checks) {
      for (const [hours, chance] of casting) addChance(onLeg, hours, chance.mul(passes));
      const failure = new Map([[castHours, ONE.sub(passes).sub(FALSE_TRAIL)]]);
      for (const [hours, chance] of falseHours)
        addChance(failure, castHours + hours, chance.mul(FALSE_TRAIL));
      casting = sumSpread(casting, failure);
    }
    lost = new Map([...sumSpread(lost, onLeg)].filter(([hours]) => hours <= spareHours));
  }
  return chanceOf(lost, (hours) => hours <= spareHours);
}
