// Orders for every team of a side at once.
import { type Side } from '../model/scene-vocabulary';
import { byAppIfMany } from '../play/play';
import { canAct, isEngaged, type Fight, type Fighter, type Hound, type Referee } from './fight';
import { isTheirGame } from './game';
import { isRetarget, orderGroupsOf, type OrderGroup } from './order-groups';
import { callOff, enemiesInReach, giveOrder, type Commanded } from './orders';

export const isOnFriend = ({ target, side }: Fighter): boolean => target?.side === side;

/** Its commander is free to give it an order in this round. */
export function isOrderable(group: OrderGroup): group is Commanded {
  const { commander, dogs } = group;
  return (
    !!commander &&
    !dogs[0].hidden &&
    dogs.some(canAct) &&
    !dogs.some(({ ordered }) => ordered) &&
    !(isRetarget(group) && isEngaged(commander))
  );
}

const isIdle = ({ target, loose }: Hound) => !target || loose;

function groupsWhere(fight: Fight, side: Side, needsOrder: (hound: Hound) => boolean): Commanded[] {
  const groups: Commanded[] = [];
  for (const team of fight.teams) {
    if (team.side === side && team.dogs.some((hound) => needsOrder(hound) && !hound.ordered && canAct(hound)))
      groups.push(...orderGroupsOf(fight, team).filter(isOrderable));
  }
  return groups;
}

/** Each commander on a side sends idle dogs at the enemy that `choose` gives. Returns how many orders were given. */
export function orderIdleDogs(
  referee: Referee,
  fight: Fight,
  side: Side,
  choose: (enemies: Fighter[]) => () => Fighter,
): number {
  const groups = groupsWhere(fight, side, isIdle).filter(({ dogs }) => dogs.every(isIdle));
  const enemies = groups.length ? enemiesInReach(fight, side) : [];
  if (!enemies.length) return 0;
  const rolls = fight.ruleset.house.dicePerDog
    ? groups.reduce((sum, { dogs }) => sum + dogs.length, 0)
    : groups.length;
  const next = choose(enemies);
  byAppIfMany(referee, rolls, () => {
    for (const group of groups) {
      const target = next();
      giveOrder(referee, fight, group, { target, game: isTheirGame(group, target) });
    }
  });
  return groups.length;
}

/** A commander whom the app plays calls dogs off a friend before anything else. */
export function commandSide(referee: Referee, fight: Fight, side: Side): void {
  for (const group of groupsWhere(fight, side, isOnFriend))
    if (group.dogs.some(isOnFriend)) callOff(referee, fight, group);
  orderIdleDogs(referee, fight, side, (enemies) => () => referee.pick(enemies));
}
