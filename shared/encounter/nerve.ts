import { highestPass } from '../kennel/checks';
import { nerveWords, rollNerve, type NerveSituation, type NerveTest } from '../kennel/nerve';
import type { NerveCause } from '../model/scene-vocabulary';
import type { Morale } from '../model/stat-block';
import { capitalised } from '../words';
import { aim, isStanding, type Fight, type Fighter, type Hound, type Referee } from './fight';
import { PER_CENT_A_POINT } from './morale';
import { ifOddsKnown, seen } from './sight';
import { flee } from './withdraw';

export function promptNerve(fighter: Fighter, cause: NerveCause): void {
  if (fighter.dog && isStanding(fighter)) fighter.nerve ??= cause;
}

export const fallenOf = (team: readonly Fighter[]): number =>
  team.reduce((down, { hp }) => down + Number(hp === 0), 0);

/** Whether the cause of a nerve check still holds. Wounds can heal before it is rolled. */
export function isShaken(fighter: Fighter): boolean {
  const { nerve, dog, hp, maxHp } = fighter;
  if (!nerve || !dog || !isStanding(fighter)) return false;
  if (nerve === 'wounds') return hp * 2 <= maxHp;
  return nerve === 'master' ? dog.master?.hp === 0 : fallenOf(dog.team.dogs) * 2 >= dog.team.dogs.length;
}

/** A dog that is known only by its stat line holds on its morale. */
export function moraleAsNerve(morale: Morale | null): NerveTest['first'] {
  if (!morale) return { score: 20, moraleSides: 10 };
  const { score, dice } = morale;
  return dice === '1d100'
    ? { score: Math.round(score / PER_CENT_A_POINT), moraleSides: 10 }
    : { score, moraleSides: dice === '2d6' ? 6 : 10 };
}

/** A fallen master is still there to stay near. */
const isPresent = (fighter: Fighter | null) => !!fighter && !fighter.fled && !fighter.dead;

/** The trait on which a dog is likelier to hold. */
export function betterTrait({ dog: { firstNerve } }: Hound): NerveSituation['trait'] {
  return highestPass(firstNerve.aggressiveness) > highestPass(firstNerve.loyalty)
    ? 'aggressiveness'
    : 'loyalty';
}

export function nerveTestOf(hound: Hound, trait = betterTrait(hound)): NerveTest {
  const { dog, sway } = hound;
  const first = dog.firstNerve[trait];
  const near = isPresent(dog.master) || isPresent(dog.adopter);
  return {
    first: sway.morale ? { ...first, modifier: (first.modifier ?? 0) - sway.morale } : first,
    stayNear: near ? { score: dog.loyalty } : null,
  };
}

/** "on Loyalty", or "on morale" where no trait is rolled. */
export const nerveBasis = (hound: Hound, trait = betterTrait(hound)): string =>
  `on ${hound.dog.firstNerve[trait].moraleSides ? 'morale' : capitalised(trait)}`;

export function testNerve(referee: Referee, fight: Fight, hound: Hound, trait = betterTrait(hound)): void {
  const outcome = rollNerve(
    referee,
    nerveTestOf(hound, trait),
    hound.name,
    referee.log && ifOddsKnown(hound),
  );
  referee.log?.({
    text: `${hound.name} ${nerveWords[outcome]}${hound.allied ? ` (${nerveBasis(hound, trait)})` : ''}.`,
    rule: hound.allied ? 'fight-nerve' : 'nerve',
    ...seen(hound),
  });
  hound.nerve = null;
  // Only an order brings back a dog that has stopped.
  if (outcome === 'stays') hound.balked = true;
  if (outcome === 'stays') aim(hound, null);
  if (outcome === 'bolts') flee(referee, fight, hound);
}
