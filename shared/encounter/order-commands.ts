import * as z from 'zod';
import { id, type Id } from '../model/fields';
import { command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { count } from '../words';
import { isAwake, isEngaged, isStanding, theyDo, type Fight } from './fight';
import { callOff, giveOrder, isCommanded, orderIdleDogs, type Commanded } from './orders';
import { fighterOf, playFight } from './play-fight';
import { commandText, incapacity, isRetarget, squadsOf } from './squads';

/** The squad that a dog is in, once the rules that bind every order have been checked. */
function squadToOrder(play: Play, fight: Fight, dogId: Id): Commanded {
  const hound = fighterOf(fight, dogId);
  const squads = squadsOf(fight, hound.dog?.team ?? refuse(`${hound.name} is not a dog.`));
  const squad =
    squads.find(({ dogs }) => dogs.some((dog) => dog === hound)) ??
    refuse(`${hound.name} ${incapacity(hound)}.`);
  if (!isCommanded(squad)) return refuse(commandText(fight, squad));
  if (!squad.dogs.some(isAwake)) refuse(`${theyDo(squad.dogs, 'is', 'are')} asleep.`);
  const ordered = squad.dogs.filter(({ ordered }) => ordered);
  if (ordered.length)
    play.breakRule('one-order', `${theyDo(ordered, 'has', 'have')} had an order this round.`);
  if (isRetarget(squad) && isEngaged(squad.commander)) {
    play.breakRule(
      'retarget',
      `${squad.commander.name} is engaged, and cannot direct war dogs that are already fighting.`,
    );
  }
  return squad;
}

export const orderCommands = {
  /** Orders the squad that `dogId` is in. */
  'order.attack': command({
    input: z.object({ sceneId: id, dogId: id, targetId: id, game: z.boolean().default(false) }),
    tableDice: true,
    run: (play, { sceneId, dogId, targetId, game }) =>
      playFight(play, sceneId, (fight, referee) => {
        const target = fighterOf(fight, targetId);
        if (!isStanding(target)) refuse(`${target.name} ${incapacity(target)}. Choose another target.`);
        const squad = squadToOrder(play, fight, dogId);
        const { team, commander } = squad;
        if (target === commander || target.dog?.team === team)
          refuse('Dogs cannot be set on their own team or commander.');
        if (fight.surprised === team.side)
          play.breakRule('surprise', `${commander.name} is surprised this round.`);
        if (target.distant)
          play.breakRule('reach', `${target.name} is out of reach, and would be brought into it.`);
        target.distant = false;
        giveOrder(referee, fight, squad, { target, game });
        return { label: `Set ${team.name} on ${target.name}` };
      }),
  }),

  'order.callOff': command({
    input: z.object({ sceneId: id, dogId: id }),
    tableDice: true,
    run: (play, { sceneId, dogId }) =>
      playFight(play, sceneId, (fight, referee) => {
        const squad = squadToOrder(play, fight, dogId);
        callOff(referee, fight, squad);
        return { label: `Call off ${squad.team.name}` };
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
        return { label: `Give ${count(given, 'attack order')}` };
      }),
  }),
};
