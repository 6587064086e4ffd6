import type { RuleId } from '../model/rule-ids';
import { otherArmy, type Side } from '../model/scene-vocabulary';
import { byAppIfMany } from '../play/play';
import { count } from '../words';
import {
  aim,
  canAct,
  isInReach,
  namesOf,
  theyDo,
  type Fight,
  type Fighter,
  type FightTeam,
  type Hound,
  type Referee,
} from './fight';
import { groupFaces, handlerOf, isRetarget, type Aim, type OrderGroup } from './order-groups';
import { CALL_OFF_FACES, rightFaces, type OrderFaces, type OrderOdds } from './order-odds';
import { ifAllied, seen } from './sight';

export type Commanded = OrderGroup & { commander: Fighter };

export const isCommanded = (group: OrderGroup): group is Commanded => group.commander !== null;

/** Rolls for dogs together, or one by one under the house rule. */
export function rollFor(
  referee: Referee,
  { ruleset }: Fight,
  dogs: Hound[],
  roll: (dogs: Hound[], who: string) => void,
): void {
  const [first] = dogs;
  if (!first) return;
  // The name of an enemy's team may name someone whom the players have not met.
  if (!ruleset.house.dicePerDog)
    return roll(
      dogs,
      !referee.log || (dogs.length > 1 && first.allied) ? first.dog.team.name : namesOf(dogs),
    );
  byAppIfMany(referee, dogs.length, () => dogs.forEach((hound) => roll([hound], hound.name)));
}

/** Whom a team's dogs may go for when they go astray. */
export const strayTargets = ({ fighters }: Fight, team: FightTeam): Fighter[] =>
  fighters.filter((other) => isInReach(other) && other.dog?.team !== team);

/** An even pick. The app rolls it, since nobody owns a d7. */
function pickAtRandom(referee: Referee, choices: Fighter[], who: string): Fighter | null {
  if (choices.length < 2) return choices[0] ?? null;
  return (
    choices[referee.byApp(() => referee.roll(choices.length, `${who}: which of those in reach`)) - 1] ?? null
  );
}

/** Rolls a d6 for some dogs, and says whether it shows one of the good faces. */
export const shows = (referee: Referee, dogs: Hound[], faces: number[], why: string): boolean =>
  faces.includes(referee.roll(6, why, faces, referee.log && ifAllied(dogs)));

/** The two dice of an order to attack. */
export function rollOrder(
  referee: Referee,
  dogs: Hound[],
  { obeys, wrong }: OrderFaces,
  who: string,
): keyof OrderOdds {
  if (obeys && !shows(referee, dogs, obeys, `${who}: obey`)) return 'refuses';
  return wrong && !shows(referee, dogs, rightFaces(wrong), `${who}: right target`) ? 'wrong' : 'right';
}

function orderRule({ team, as, attackSkill }: OrderGroup, retarget: boolean): RuleId {
  if (team.role === 'war') return retarget ? 'retarget' : 'war-dog-orders';
  if (team.role === 'none') return attackSkill ? 'attack-skill' : 'no-role-orders';
  return as === 'handler' ? 'handler-orders' : 'owner-orders';
}

export function giveOrder(
  referee: Referee,
  fight: Fight,
  group: Commanded,
  at: Aim & { target: Fighter },
): void {
  const { commander, team } = group;
  const faces = groupFaces(fight, group, at) as OrderFaces;
  const rule = orderRule(group, isRetarget(group));
  rollFor(referee, fight, group.dogs.filter(canAct), (dogs, who) => {
    for (const hound of dogs) hound.ordered = true;
    const tell = (one: string, many: string, rest = '') =>
      referee.log?.({
        text: `${commander.name} orders an attack on ${at.target.name}. ${theyDo(dogs, one, many)}${rest}.`,
        rule,
        ...seen(commander, at.target, dogs),
      });
    const outcome = rollOrder(referee, dogs, faces, who);
    if (outcome === 'refuses') return tell('refuses', 'refuse');
    const astray = outcome === 'wrong';
    const others = () =>
      strayTargets(fight, team).filter((other) => other !== at.target && other !== commander);
    const target = astray ? pickAtRandom(referee, others(), who) : at.target;
    for (const hound of dogs) {
      hound.loose = hound.balked = hound.distant = false;
      aim(hound, target);
    }
    if (!astray) tell('obeys', 'obey');
    else if (target) tell('goes', 'go', ` for ${target.name} instead`);
    else tell('chases', 'chase', ' something else');
  });
}

export function callOff(referee: Referee, fight: Fight, { commander, team, dogs }: Commanded): void {
  const war = team.role === 'war';
  rollFor(referee, fight, dogs.filter(canAct), (dogs, who) => {
    const heeded = war || shows(referee, dogs, CALL_OFF_FACES, `${who}: call off`);
    for (const hound of dogs) {
      hound.ordered = true;
      if (!heeded) continue;
      hound.loose = false;
      aim(hound, null);
    }
    const outcome = heeded
      ? theyDo(dogs, 'breaks off', 'break off')
      : theyDo(dogs, 'takes', 'take') + ' no notice';
    referee.log?.({
      text: `${commander.name} calls off the attack. ${outcome}.`,
      rule: 'calling-off',
      ...seen(commander, dogs),
    });
  });
}

export const enemiesInReach = (fight: Fight, side: Side): Fighter[] =>
  fight.sides[otherArmy(side)].filter(isInReach);

/** A war dog that has slipped its handler, or will at its next action. */
export const isUnleashed = (hound: Hound): boolean =>
  hound.dog.team.role === 'war' &&
  !hound.balked &&
  !hound.distant &&
  !hound.hidden &&
  !hound.sway.changesSide &&
  !hound.dog.pup &&
  (hound.loose || !handlerOf(hound));

/** Each of these dogs, all of one team, goes for anyone at all. */
export function runLoose(referee: Referee, fight: Fight, team: FightTeam, dogs: Hound[]): void {
  const choices = strayTargets(fight, team);
  for (const hound of dogs) {
    hound.loose = true;
    aim(hound, pickAtRandom(referee, choices, hound.name));
  }
  referee.log?.({
    text: `${theyDo(dogs, 'is', 'are')} loose${looseText(dogs)}.`,
    rule: 'loose-war-dogs',
    ...seen(dogs),
    weight: 'hit',
  });
}

function looseText(dogs: Hound[]): string {
  const targets = dogs.flatMap(({ target }) => target ?? []);
  if (!targets.length) return ', with nobody in reach';
  if (dogs.length <= 4)
    return `, and ${dogs.length > 1 ? 'go' : 'goes'} for ${namesOf([...new Set(targets)])}`;
  const turned = dogs.filter(({ target, side }) => target?.side === side).length;
  return `, and ${count(turned, 'goes', 'go')} for a friend`;
}
