import * as z from 'zod';
import { canAct, isEngaged, isStanding, namesOf, spreadOver, theyDo, type Fight } from '../encounter/fight';
import { isTheirGame } from '../encounter/game';
import { reliefsFor, strandedText } from '../encounter/hand-over';
import { orderIdleDogs } from '../encounter/idle-dogs';
import {
  commandText,
  incapacity,
  isRetarget,
  orderGroupsOf,
  type OrderGroup,
} from '../encounter/order-groups';
import { callOff, giveOrder, isCommanded, type Commanded } from '../encounter/orders';
import { changeFight, fighterOf, playFight } from '../encounter/play-fight';
import { ifAllied, seen } from '../encounter/sight';
import { id, ids, type Id } from '../model/fields';
import { command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { count } from '../words';

function groupOf(fight: Fight, dogId: Id): OrderGroup {
  const hound = fighterOf(fight, dogId);
  const groups = orderGroupsOf(fight, hound.dog?.team ?? refuse(`${hound.name} is not a dog.`));
  return (
    groups.find(({ dogs }) => dogs.some((dog) => dog === hound)) ??
    refuse(`${hound.name} ${incapacity(hound)}.`)
  );
}

/** The group that a dog is in, once the rules that bind every order have been checked. */
function groupToOrder(play: Play, fight: Fight, dogId: Id): Commanded {
  const group = groupOf(fight, dogId);
  if (!isCommanded(group)) return refuse(commandText(fight, group));
  if (!group.dogs.some(canAct)) refuse(`${group.dogs[0].name} ${incapacity(group.dogs[0])}.`);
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
  /** Orders the group that `dogId` is in. Unless the GM says, the target is its game if the names agree. */
  'order.attack': command({
    input: z.object({ sceneId: id, dogId: id, targetId: id, game: z.boolean().optional() }),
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
        giveOrder(referee, fight, group, { target, game: game ?? isTheirGame(group, target) });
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

  /** Sends the party's idle teams at these targets in turn, or with none spreads them over all the foes in reach. */
  'order.all': command({
    input: z.object({ sceneId: id, targetIds: ids.optional() }),
    tableDice: true,
    run: (play, { sceneId, targetIds }) =>
      playFight(play, sceneId, (fight, referee) => {
        if (fight.surprised === 'party') play.breakRule('surprise', 'The party is surprised this round.');
        const wanted = targetIds?.map((id) => fighterOf(fight, id));
        const given = orderIdleDogs(referee, fight, 'party', (enemies) => {
          const targets = wanted ? enemies.filter((enemy) => wanted.includes(enemy)) : enemies;
          return spreadOver(
            referee,
            targets.length ? targets : refuse('Choose a foe that is standing and in reach.'),
          );
        });
        if (!given)
          refuse('No team of the party is waiting for an order that it can be given, with a foe in reach.');
        return { label: `Give ${count(given, 'attack order')}`, audience: 'players' };
      }),
  }),

  /** For this fight only. War dogs that are fighting stay loose until the new handler's retarget roll. */
  'order.handOver': command({
    input: z.object({ sceneId: id, dogId: id, handlerId: id }),
    run: (play, { sceneId, dogId, handlerId }) =>
      changeFight(play, sceneId, (fight, referee) => {
        const group = groupOf(fight, dogId);
        const { team, dogs } = group;
        const handler = fighterOf(fight, handlerId);
        const { busy, stranded } =
          reliefsFor(fight, group).find((relief) => relief.handler === handler) ??
          refuse(`${handler.name} cannot take those dogs.`);
        if (busy)
          play.breakRule('hand-over', `${handler.name} is engaged, and war dogs need a free handler.`);
        const inSight = stranded.filter(({ hidden }) => !hidden || !play.secretsHidden);
        if (inSight.length)
          play.breakRule('hand-over', `If ${handler.name} takes them, ${strandedText(inSight)}.`);
        const retarget = isRetarget(group);
        for (const member of play.edit('scenes', sceneId).members) {
          if (dogs.some(({ id }) => id === member.id)) member.handler = handlerId;
          if (member.id === handlerId) member.commands = team.role;
        }
        for (const hound of dogs) hound.loose = retarget;
        const text = `${handler.name} takes ${namesOf(dogs)} for this fight${retarget ? ', and must win them over with a new order' : ''}.`;
        const audience = ifAllied(handler, dogs);
        referee.log({ text, rule: 'hand-over', ...seen(dogs), audience });
        return { label: `Hand ${namesOf(dogs)} to ${handler.name}`, audience };
      }),
  }),
};
