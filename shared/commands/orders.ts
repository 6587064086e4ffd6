import { ifAllied } from '../encounter/sight';
import * as z from 'zod';
import { isAwake, isEngaged, isStanding, theyDo, type Fight } from '../encounter/fight';
import { commandText, incapacity, isRetarget, orderGroupsOf } from '../encounter/order-groups';
import { callOff, giveOrder, isCommanded, orderIdleDogs, type Commanded } from '../encounter/orders';
import { fighterOf, playFight } from '../encounter/play-fight';
import { id, type Id } from '../model/fields';
import { command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { count } from '../words';

/** The group that a dog is in, once the rules that bind every order have been checked. */
function groupToOrder(play: Play, fight: Fight, dogId: Id): Commanded {
  const hound = fighterOf(fight, dogId);
  const groups = orderGroupsOf(fight, hound.dog?.team ?? refuse(`${hound.name} is not a dog.`));
  const group =
    groups.find(({ dogs }) => dogs.some((dog) => dog === hound)) ??
    refuse(`${hound.name} ${incapacity(hound)}.`);
  if (!isCommanded(group)) return refuse(commandText(fight, group));
  if (!group.dogs.some(isAwake)) refuse(`${theyDo(group.dogs, 'is', 'are')} asleep.`);
  const ordered = group.dogs.filter(({ ordered }) => ordered);
  if (ordered.length)
    play.breakRule('one-order', `${theyDo(ordered, 'has', 'have')} had an order this round.`);
  if (isRetarget(group) && isEngaged(group.commander)) {
    play.breakRule(
      'retarget',
      `${group.commander.name} is engaged, and cannot direct war dogs that are already fighting.`,
    );
  }
  return group;
}

export const orderCommands = {
  /** Orders the group that `dogId` is in. */
  'order.attack': command({
    input: z.object({ sceneId: id, dogId: id, targetId: id, game: z.boolean().default(false) }),
    tableDice: true,
    run: (play, { sceneId, dogId, targetId, game }) =>
      playFight(play, sceneId, (fight, referee) => {
        const target = fighterOf(fight, targetId);
        if (!isStanding(target)) refuse(`${target.name} ${incapacity(target)}. Choose another target.`);
        if (target.hidden) refuse(`${target.name} is hidden. Reveal it first.`);
        const group = groupToOrder(play, fight, dogId);
        const { team, commander } = group;
        if (target === commander || target.dog?.team === team)
          refuse('Dogs cannot be set on their own team or commander.');
        if (fight.surprised === team.side)
          play.breakRule('surprise', `${commander.name} is surprised this round.`);
        if (target.distant)
          play.breakRule('reach', `${target.name} is out of reach, and would be brought into it.`);
        target.distant = false;
        giveOrder(referee, fight, group, { target, game });
        return {
          label: `Set ${team.name} on ${target.name}`,
          audience: ifAllied(group.dogs),
        };
      }),
  }),

  'order.callOff': command({
    input: z.object({ sceneId: id, dogId: id }),
    tableDice: true,
    run: (play, { sceneId, dogId }) =>
      playFight(play, sceneId, (fight, referee) => {
        const group = groupToOrder(play, fight, dogId);
        callOff(referee, fight, group);
        return { label: `Call off ${group.team.name}`, audience: ifAllied(group.dogs) };
      }),
  }),

  'order.all': command({
    input: z.object({ sceneId: id }),
    tableDice: true,
    run: (play, { sceneId }) =>
      playFight(play, sceneId, (fight, referee) => {
        if (fight.surprised === 'party') play.breakRule('surprise', 'The party is surprised this round.');
        const given = orderIdleDogs(referee, fight, 'party');
        if (!given)
          refuse('No team of the party is waiting for an order that it can be given, with a foe in reach.');
        return { label: `Give ${count(given, 'attack order')}`, audience: 'players' };
      }),
  }),
};
