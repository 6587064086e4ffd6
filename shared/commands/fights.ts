import * as z from 'zod';
import { aim, canAct, isBiddable, isStanding, type Fight, type Fighter } from '../encounter/fight';
import { isShooter } from '../encounter/missiles';
import { incapacity } from '../encounter/order-groups';
import { isUnleashed } from '../encounter/orders';
import { fighterOf, playFight } from '../encounter/play-fight';
import {
  act,
  attackCount,
  endRound,
  needsInitiative,
  nextAttack,
  playRound,
  rollInitiative,
} from '../encounter/round';
import { ifAllied, ifSeen, seen } from '../encounter/sight';
import { rollWatch } from '../encounter/watch';
import { rollCheck } from '../kennel/checks';
import { id } from '../model/fields';
import { byAppIfMany, command, type Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';

const inScene = z.object({ sceneId: id });

function checkCanAct(play: Play, fight: Fight, fighter: Fighter): void {
  const { name } = fighter;
  if (!canAct(fighter) && !fighter.lastBlow) refuse(`${name} ${incapacity(fighter)}.`);
  if (fighter.acted) play.breakRule('one-action', `${name} has already acted this round.`);
  if (fighter.heldBy) play.breakRule('hold', `${name} is pinned by ${fighter.heldBy.name}.`);
  if (fight.surprised === fighter.side) play.breakRule('surprise', `${name} is surprised this round.`);
}

/** The watch and the rounds. */
export const fightCommands = {
  'fight.surprise': command({
    input: inScene,
    tableDice: true,
    run(play, { sceneId }) {
      if (rowOf(play.campaign, 'scenes', sceneId).round)
        play.breakRule('surprise', 'The fight has already begun.');
      return playFight(play, sceneId, (fight, referee) => {
        rollWatch(referee, fight);
        return { label: 'Roll surprise', audience: 'players' };
      });
    },
  }),

  'fight.initiative': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) =>
      playFight(play, sceneId, (fight, referee) => {
        if (!needsInitiative(fight)) {
          refuse(
            fight.surprised
              ? 'A free round has no initiative.'
              : 'Initiative is rolled once a round, and has been.',
          );
        }
        rollInitiative(referee, fight);
        return { label: `Roll initiative for round ${fight.round}`, audience: 'players' };
      }),
  }),

  'fight.next': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) =>
      playFight(play, sceneId, (fight, referee) => {
        const actor = nextAttack(referee, fight);
        return {
          label: actor ? `${actor.name}’s attack` : `End round ${fight.round - 1}`,
          audience: ifSeen(actor ?? null),
        };
      }),
  }),

  'fight.round': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) =>
      playFight(play, sceneId, (fight, referee) => {
        const { round } = fight;
        playRound(referee, fight);
        return { label: `Play round ${round}`, audience: 'players' };
      }),
  }),

  /** Whoever has not yet acted loses the chance. */
  'fight.endRound': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) =>
      playFight(play, sceneId, (fight, referee) => {
        endRound(referee, fight);
        return { label: `End round ${fight.round - 1}`, audience: 'players' };
      }),
  }),

  /** One creature attacks now, whoever's turn it is. */
  'fight.attack': command({
    input: inScene.extend({ id }),
    tableDice: true,
    run: (play, { sceneId, id }) =>
      playFight(play, sceneId, (fight, referee) => {
        const fighter = fighterOf(fight, id);
        const { name, target } = fighter;
        checkCanAct(play, fight, fighter);
        if (!attackCount(fighter)) refuse(`${name} has no attack.`);
        if (isBiddable(fighter) && !target && !isUnleashed(fighter))
          refuse(`${name} has no target. Give its team an order.`);
        const stranded =
          !target && ((fighter.distant && !isShooter(fighter)) || fighter.side === 'bystanders');
        if (stranded || !byAppIfMany(referee, attackCount(fighter), () => act(referee, fight, fighter))) {
          refuse(`${name} has nobody in reach to attack. Choose its target first.`);
        }
        return { label: `${name}’s attack`, audience: ifSeen(fighter) };
      }),
  }),

  'fight.rescue': command({
    input: inScene.extend({ dogId: id, id }),
    tableDice: true,
    run: (play, { sceneId, dogId, id }) =>
      playFight(play, sceneId, (fight, referee) => {
        const [hound, fallen] = [fighterOf(fight, dogId), fighterOf(fight, id)];
        const dog = hound.dog ?? refuse(`${hound.name} is not a dog.`);
        if (isStanding(fallen) || fallen.fled || fallen.distant)
          refuse(`${fallen.name} is not lying in the fight.`);
        if (!dog.skills.includes('rescue')) play.breakRule('rescue', `${hound.name} does not know Rescue.`);
        checkCanAct(play, fight, hound);
        aim(hound, null);
        hound.acted = true;
        fallen.distant = rollCheck(
          referee,
          { score: dog.strength },
          `${hound.name}: Rescue`,
          ifAllied(hound),
        );
        referee.log({
          text: `${hound.name} ${fallen.distant ? 'drags' : 'cannot drag'} ${fallen.name} clear.`,
          rule: 'rescue',
          ...seen(hound, fallen),
        });
        return { label: `${hound.name} goes to rescue ${fallen.name}`, audience: ifSeen(hound, fallen) };
      }),
  }),
};
