import * as z from 'zod';
import { isHound, isStanding, namesOf, theyDo, type Fighter } from '../encounter/fight';
import { holdingOut, testMorale } from '../encounter/morale';
import { testNerve } from '../encounter/nerve';
import { ifAllied, ifSeen, tell } from '../encounter/sight';
import { flee } from '../encounter/withdraw';
import { byAppIfMany, command } from '../play/play';
import { refuse } from '../refusal';
import { changeCreatures, chosen } from './chosen-creatures';

const fates = {
  flee: ['flees', 'flee'],
  surrender: ['surrenders', 'surrender'],
  rally: ['fights on', 'fight on'],
} as const;

/** A dog's nerve, and a band's morale. */
export const courageCommands = {
  /** With no trait, each dog rolls on its better one. */
  'creature.nerve': command({
    input: chosen.extend({ trait: z.enum(['loyalty', 'aggressiveness']).optional() }),
    tableDice: true,
    run: (play, { trait, ...input }) =>
      changeCreatures(play, input, (all, fight, referee) => {
        const dogs = all.filter(isHound).filter(isStanding);
        if (!dogs.length) refuse('Only a standing dog makes a nerve check.');
        byAppIfMany(referee, dogs.length, () => {
          for (const hound of dogs) testNerve(referee, fight, hound, trait);
        });
        return `Nerve check for ${namesOf(dogs)}`;
      }),
  }),

  /** One roll for each band that any of them is in. */
  'creature.morale': command({
    input: chosen,
    tableDice: true,
    run: (play, input) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const troops = [...new Set(fighters.flatMap(({ troop }) => troop ?? []))].filter(
          (troop) => holdingOut(troop).length,
        );
        if (!troops.length) refuse('None of those checks morale, or is able to run.');
        byAppIfMany(referee, troops.length, () => {
          for (const troop of troops) testMorale(referee, fight, troop);
        });
        return { label: 'Morale check', audience: ifSeen(fighters) };
      }),
  }),

  /** Lets the checks of nerve or morale that are due go unrolled. */
  'creature.waive': command({
    input: chosen,
    run: (play, input) =>
      changeCreatures(play, input, (fighters) => {
        for (const fighter of fighters) [fighter.nerve, fighter.shaken] = [null, false];
        return { label: `Waive the check for ${namesOf(fighters)}`, audience: ifAllied(fighters) };
      }),
  }),

  /** What a broken band does. Anyone may be made to do the same with no check. */
  'creature.yield': command({
    input: chosen.extend({ fate: z.enum(['flee', 'surrender', 'rally']) }),
    run: (play, { fate, ...input }) =>
      changeCreatures(play, input, (all, fight, referee) => {
        const fighters = all.filter(isStanding);
        if (!fighters.length) refuse('None of those is standing.');
        const [one, many] = fates[fate];
        const words = (some: Fighter[]) => theyDo(some, one, many);
        tell(referee, fighters, words, { rule: 'morale-rulings', weight: 'hit' });
        for (const fighter of fighters) {
          [fighter.broken, fighter.surrendered] = [false, fate === 'surrender'];
          if (fate !== 'rally') flee(referee, fight, fighter);
        }
        return words(fighters);
      }),
  }),
};
