import type { Audience } from '../audience';
import { faces } from '../dice/notation';
import { armyIds, otherArmy, sideNames, type Army } from '../model/scene-vocabulary';
import { byAppIfMany } from '../play/play';
import { capitalised, signed } from '../words';
import {
  aim,
  canAct,
  isHound,
  isStanding,
  namesOf,
  theyDo,
  type Fight,
  type Hound,
  type Referee,
} from './fight';
import { WATCH_ATTACK_FACES, WATCH_BONUS } from './order-odds';
import { enemiesInReach, rollFor, shows } from './orders';
import { sideDie, turnOrderText } from './round';
import { bySight, ifAllied, ifSeen, seen } from './sight';

const highestSurprised = ({ house }: Fight['ruleset']): number => (house.edition === '1e' ? 2 : 3);

const isAcclimated = ({ dog }: Hound) =>
  dog.knowsPlace || dog.owners.some(({ fled, dead }) => !fled && !dead);

export interface Watch {
  /** The dogs that earn their side the bonus. */
  dogs: Hound[];
  /** Who gives it, or why it is withheld. */
  text: string;
  audience: Audience;
}

export function watchOf(fight: Fight): Watch {
  if (!fight.sneaking)
    return { dogs: [], text: 'No bonus from dogs: nobody is sneaking up.', audience: 'gm' };
  const camp = otherArmy(fight.sneaking);
  const posted = fight.sides[camp].filter(isHound).filter((hound) => hound.dog.watch && isStanding(hound));
  const audience = camp === 'party' ? ifAllied(posted) : 'gm';
  const withheld = (why: string) => ({ dogs: [], text: `No bonus from dogs: ${why}.`, audience });
  if (!posted.length)
    return withheld(`there is no guard dog with ${sideNames[camp]}, and none on Alarm or Guard duty`);
  const awake = posted.filter(canAct);
  if (!awake.length)
    return withheld(
      `${theyDo(posted, 'is', 'are')} ${posted.every(({ asleep }) => asleep) ? 'asleep' : 'in no state to watch'}`,
    );
  const dogs = awake.filter(isAcclimated);
  if (!dogs.length)
    return withheld(`${theyDo(awake, 'is', 'are')} not acclimated to this place or to anyone here`);
  return {
    dogs,
    text: `${theyDo(dogs, 'is', 'are')} on watch: +${WATCH_BONUS} for ${sideNames[camp]}.`,
    audience,
  };
}

/** What is added to a side's surprise die, and the faces on which that side is not surprised. */
export function surpriseRoll(fight: Fight, side: Army, watch: Watch): { modifier: number; alert: number[] } {
  const creptUpOn = fight.sneaking === otherArmy(side);
  const modifier = creptUpOn ? (watch.dogs.length ? WATCH_BONUS : 0) - fight.stealth : 0;
  const least = fight.alert.includes(side) ? 1 : Math.max(1, highestSurprised(fight.ruleset) + 1 - modifier);
  return { modifier, alert: faces(least, sideDie(fight.ruleset)) };
}

/** Surprise for both sides; then the dogs on watch attack or bark, which wakes the camp. */
export function rollWatch(referee: Referee, fight: Fight): void {
  const watch = watchOf(fight);
  if (fight.sneaking) referee.log?.({ text: watch.text, rule: 'watch', audience: watch.audience });
  const surprised = armyIds.filter((side) => {
    const { modifier, alert } = surpriseRoll(fight, side, watch);
    const who = capitalised(sideNames[side]);
    const caught =
      !fight.alert.includes(side) &&
      !alert.includes(referee.roll(sideDie(fight.ruleset), `${who}: avoid surprise`, alert));
    referee.log?.({
      text: `${who} ${side === 'party' ? 'is' : 'are'} ${caught ? '' : 'not '}surprised.`,
      ...(modifier ? { aside: `The die had ${signed(modifier)}.` } : {}),
      rule: 'surprise',
      audience: 'players',
    });
    return caught;
  });
  fight.surprised = surprised.length === 1 ? (surprised[0] as Army) : null;
  fight.initiative = null;
  fight.turns = 0;
  if (fight.surprised)
    referee.log?.({ text: `${turnOrderText(fight)}.`, rule: 'surprise', audience: 'players' });
  if (fight.sneaking && watch.dogs.length) raiseAlarm(referee, fight, otherArmy(fight.sneaking), watch.dogs);
}

function raiseAlarm(referee: Referee, fight: Fight, camp: Army, watchers: Hound[]): void {
  const alarms = watchers.filter(({ dog }) => dog.watch === 'alarm');
  for (const silent of [false, true]) {
    for (const dogs of bySight(alarms.filter(({ dog }) => dog.skills.includes('silence') === silent))) {
      const deed = silent ? `${theyDo(dogs, 'gives', 'give')} a silent alarm` : theyDo(dogs, 'barks', 'bark');
      referee.log?.({
        text: `${deed}.`,
        rule: 'watch-duties',
        ...seen(dogs),
        audience: silent ? ifAllied(dogs) : ifSeen(dogs),
      });
    }
  }
  const guards = watchers.filter(({ dog }) => dog.watch === 'guard');
  const teams = new Set(guards.map(({ dog }) => dog.team));
  const intruders = enemiesInReach(fight, camp);
  const attackOrBark = (dogs: Hound[], who: string) => {
    const attacks = shows(referee, dogs, WATCH_ATTACK_FACES, `${who}: attack, or only bark`);
    const target = attacks && intruders.length ? referee.pick(intruders) : null;
    for (const hound of target ? dogs : []) {
      hound.distant = false;
      aim(hound, target);
    }
    const deed = target ? `${theyDo(dogs, 'goes', 'go')} for ${target.name}` : theyDo(dogs, 'barks', 'bark');
    referee.log?.({
      text: `${deed}${attacks && !target ? ', with no intruder in reach' : ''}.`,
      rule: 'watch',
      ...seen(dogs),
    });
  };
  byAppIfMany(referee, fight.ruleset.house.dicePerDog ? guards.length : teams.size, () => {
    for (const team of teams) {
      for (const dogs of bySight(guards.filter(({ dog }) => dog.team === team))) {
        const roll = () => rollFor(referee, fight, dogs, attackOrBark);
        if (ifSeen(dogs) === 'gm') referee.byApp(roll);
        else roll();
      }
    }
  });
  const sleepers = fight.sides[camp].filter((fighter) => fighter.asleep && isStanding(fighter));
  for (const sleeper of sleepers) sleeper.asleep = false;
  for (const woken of bySight(sleepers))
    referee.log?.({
      text: `The alarm wakes ${namesOf(woken)}.`,
      rule: 'watch-duties',
      ...seen(woken),
    });
}
