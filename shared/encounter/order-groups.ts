import { effectPhrase } from '../kennel/lasting-effects';
import { handlerTitle, roleNames } from '../model/vocabulary';
import { canAct, isInReach, isStanding, type Fight, type Fighter, type FightTeam, type Hound } from './fight';
import { orderFaces, type OrderFaces, type OrderSituation } from './order-odds';

/** The standing dogs of a team that answer to the same person on the same faces. Most teams are one group. */
export interface OrderGroup {
  team: FightTeam;
  commander: Fighter | null;
  as: OrderSituation['commander'];
  attackSkill: boolean;
  dogs: [Hound, ...Hound[]];
}

/** Whoever cannot act, or has gone over to the other side, commands no dog. */
export const canCommand = (fighter: Fighter): boolean => canAct(fighter) && !fighter.sway.changesSide;

/** Its handler, if able and commanding its role. */
export function handlerOf({ dog: { handler, team } }: Hound): Fighter | null {
  return handler && canCommand(handler) && handler.commands === team.role ? handler : null;
}

export function orderGroupsOf({ ruleset }: Fight, team: FightTeam): OrderGroup[] {
  const groups: OrderGroup[] = [];
  const orders = ruleset.orders[team.role];
  for (const hound of team.dogs) {
    if (!isStanding(hound) || hound.sway.changesSide) continue;
    const handler = orders.handler && handlerOf(hound);
    const attackSkill = team.role === 'none' && hound.dog.skills.includes('attack');
    const commander = hound.dog.pup
      ? null
      : (handler ?? ((orders.owner && hound.dog.owners.find(canCommand)) || null));
    const as = handler ? 'handler' : 'owner';
    const group = groups.find(
      (other) =>
        other.commander === commander &&
        other.as === as &&
        other.dogs[0].dog.pup === hound.dog.pup &&
        other.attackSkill === attackSkill &&
        other.dogs[0].hidden === hound.hidden,
    );
    if (group) group.dogs.push(hound);
    else groups.push({ team, commander, as, attackSkill, dogs: [hound] });
  }
  return groups;
}

export const allOrderGroups = (fight: Fight): OrderGroup[] =>
  fight.teams.flatMap((team) => orderGroupsOf(fight, team));

/** Why someone cannot give or take orders; empty if there is no reason. */
export function incapacity({ dead, hp, fled, surrendered, asleep, effects }: Fighter): string {
  if (dead || !hp) return dead ? 'is dead' : 'is down';
  if (fled) return surrendered ? 'has surrendered' : 'has left';
  const effect = effects.find(({ cannotAct, changesSide }) => cannotAct || changesSide);
  return asleep
    ? 'is asleep'
    : !effect
      ? ''
      : effect.unseen
        ? 'cannot act'
        : `is ${effectPhrase(effect.name)}`;
}

function whyNoHandler({ dog: { handler, handlerName, overLimit, team } }: Hound): string {
  if (team.role === 'none') return 'A dog with no role has no handler';
  if (overLimit) return `Over ${handlerName}’s limit`;
  if (!handler) return handlerName ? `${handlerName}, the handler, is not here` : 'No handler';
  const busy = `is commanding the ${roleNames[handler.commands ?? 'none']}s`;
  return `${handler.name}, the handler, ${incapacity(handler) || busy}`;
}

/** Who commands a group, and why. */
export function commandText({ ruleset }: Fight, { team, commander, as, dogs: [first] }: OrderGroup): string {
  if (commander && as === 'handler') return `${commander.name} commands, as ${handlerTitle(team.role)}.`;
  if (first.dog.pup) return 'A pup takes no orders to attack.';
  const why = whyNoHandler(first);
  if (commander) return `${commander.name} commands, as owner. ${why}.`;
  if (!ruleset.orders[team.role].owner) return `Nobody commands. ${why}.`;
  return `Nobody commands. ${why}, and no owner ${first.dog.owners.length ? 'is able to' : 'is here'}.`;
}

/** Two or more creatures in reach, counting the target but not the owner or the owner's dogs. */
function isCrowd({ fighters }: Fight, owner: Fighter, target: Fighter | null): boolean {
  let creatures = target ? 1 : 0;
  for (const other of fighters) {
    if (other === target || other === owner || !isInReach(other)) continue;
    const isOwn =
      other.dog &&
      (other.dog.handler === owner || other.dog.master === owner || other.dog.owners.includes(owner));
    if (!isOwn && ++creatures > 1) return true;
  }
  return false;
}

export const isRetarget = ({ team, dogs }: OrderGroup): boolean =>
  team.role === 'war' && dogs.some(({ entered }) => entered);

export interface Aim {
  target: Fighter | null;
  /** The GM counts the target as the dogs' game. */
  game?: boolean;
}

/** The faces for an attack order as things stand. Null if nobody can give one. */
export function groupFaces(fight: Fight, group: OrderGroup, { target, game }: Aim): OrderFaces | null {
  const { team, commander, as, attackSkill } = group;
  if (!commander) return null;
  const crowd = as === 'owner' && isCrowd(fight, commander, target);
  const retarget = isRetarget(group);
  return orderFaces({ role: team.role, commander: as, game, crowd, attackSkill, retarget }, fight.ruleset);
}
