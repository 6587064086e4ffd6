import * as z from 'zod';
import { hasDeathsDoor, isWeak } from '../encounter/deaths-door';
import {
  aim,
  isHound,
  isStanding,
  namesOf,
  theyDo,
  type Fight,
  type Fighter,
  type Referee,
} from '../encounter/fight';
import { heal, wound } from '../encounter/harm';
import { incapacity } from '../encounter/order-groups';
import { isUnleashed } from '../encounter/orders';
import { fighterOf } from '../encounter/play-fight';
import { bySight, ifSeen, reveal, seen, tell } from '../encounter/sight';
import { flee, loseHandler, withdraw } from '../encounter/withdraw';
import { between, hitPoints, id } from '../model/fields';
import { rangeIds } from '../model/figure-vocabulary';
import { stateIds, type State } from '../model/scene-vocabulary';
import { command } from '../play/play';
import { refuse } from '../refusal';
import { changeCreatures, chosen } from './chosen-creatures';

/** What is said of one and of several, as a state ends and as it begins. */
const stateWords: Record<State, [off: [string, string], on: [string, string]]> = {
  asleep: [
    ['wakes', 'wake'],
    ['is asleep', 'are asleep'],
  ],
  engaged: [
    ['is no longer engaged', 'are no longer engaged'],
    ['is engaged', 'are engaged'],
  ],
  distant: [
    ['comes into reach', 'come into reach'],
    ['is out of reach', 'are out of reach'],
  ],
  fled: [
    ['returns', 'return'],
    ['flees', 'flee'],
  ],
  pins: [
    ['will bite', 'will bite'],
    ['will try to pin', 'will try to pin'],
  ],
  hidden: [
    ['comes out of hiding', 'come out of hiding'],
    ['is hidden', 'are hidden'],
  ],
  leader: [
    ['no longer leads', 'no longer lead'],
    ['is a leader', 'are leaders'],
  ],
};

function setState(referee: Referee, fight: Fight, fighter: Fighter, state: State, on: boolean): void {
  if (state === 'pins' && !fighter.dog?.skills.includes('hold'))
    refuse(`${fighter.name} does not know Hold.`);
  if (state === 'fled' && on) return flee(referee, fight, fighter);
  fighter[state] = on;
  if (state === 'fled') fighter.surrendered = false;
  if (state === 'engaged') fighter.melee &&= on;
  if (state === 'distant' && on) withdraw(fight, fighter);
  if (state === 'hidden' && on) withdraw(fight, fighter, true);
  if (state === 'pins' && !on && fighter.target?.heldBy === fighter) fighter.target.heldBy = null;
  if (state === 'asleep' && on) {
    aim(fighter, null);
    loseHandler(referee, fighter);
  }
}

/** What the GM does to creatures directly. None of it begins a prepared fight. */
export const creatureCommands = {
  'creature.damage': command({
    input: chosen.extend({ amount: hitPoints }),
    run: (play, input) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        for (const some of bySight(fighters)) {
          const text = `${theyDo(some, 'takes', 'take')} ${input.amount} damage.`;
          const falling = some.filter(({ hp }) => hp && hp <= input.amount);
          const fall = falling.length && {
            text: `${text} ${theyDo(falling, 'is', 'are')} down.`,
            rule: 'down' as const,
            weight: 'fall' as const,
          };
          referee.log({ text, ...seen(some), weight: 'hit', ...(fall || {}) });
        }
        for (const fighter of fighters) wound(referee, fight, fighter, input.amount);
        return `${input.amount} damage to ${namesOf(fighters)}`;
      }),
  }),

  'creature.heal': command({
    input: chosen.extend({ amount: hitPoints }),
    run: (play, input) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const living = fighters.filter(({ dead }) => !dead);
        if (!living.length) refuse(`${theyDo(fighters, 'is', 'are')} dead.`);
        if (living.every(isWeak))
          refuse(`${theyDo(living, 'needs', 'need')} a day’s rest before any more healing.`);
        // The amount offered, since the amount taken would tell a foe's hp.
        tell(referee, living, (some) => `${theyDo(some, 'gets', 'get')} ${input.amount} hp of healing`);
        const revived = living.filter((fighter) => !fighter.hp && hasDeathsDoor(fight, fighter));
        tell(referee, revived, (some) => `${theyDo(some, 'is', 'are')} back at 1 hp, and too weak to fight`, {
          rule: 'down',
        });
        for (const fighter of living) heal(referee, fight, fighter, input.amount);
        return `Heal ${namesOf(living)}`;
      }),
  }),

  /** Straight to 0 hp: "handler down". */
  'creature.drop': command({
    input: chosen,
    run: (play, input) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const standing = fighters.filter(({ hp }) => hp);
        if (!standing.length) refuse(`${theyDo(fighters, 'is', 'are')} already down.`);
        tell(referee, standing, (some) => `${theyDo(some, 'is', 'are')} down`, {
          rule: 'down',
          weight: 'fall',
        });
        for (const fighter of standing) wound(referee, fight, fighter, fighter.hp);
        return `Drop ${namesOf(standing)}`;
      }),
  }),

  'creature.setState': command({
    input: chosen.extend({ state: z.enum(stateIds), on: z.boolean() }),
    run: (play, { state, on, ...input }) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const words = (some: Fighter[]) => theyDo(some, ...stateWords[state][on ? 1 : 0]);
        if (state === 'leader') tell(referee, fighters, words, { audience: 'gm' });
        else if (state !== 'hidden') tell(referee, fighters, words);
        else if (on) referee.log({ text: `${words(fighters)}.`, rule: 'hiding', audience: 'gm' });
        else reveal(referee, fight, fighters);
        for (const fighter of fighters) setState(referee, fight, fighter, state, on);
        return state === 'leader' ? { label: words(fighters), audience: 'gm' } : words(fighters);
      }),
  }),

  /** For a dog this is the GM's say-so, with no order and no dice. */
  'creature.aim': command({
    input: chosen.extend({ targetId: id.nullable() }),
    run: (play, { targetId, ...input }) =>
      changeCreatures(play, input, (all, fight, referee) => {
        const target = targetId === null ? null : fighterOf(fight, targetId);
        if (target && !isStanding(target)) refuse(`${target.name} ${incapacity(target)}.`);
        const fighters = all.filter((fighter) => isStanding(fighter) && fighter !== target);
        if (!fighters.length) refuse('None of those can attack that target.');
        for (const fighter of fighters) {
          fighter.balked = fighter.picked = false;
          // Or a war dog with no handler would pick again at its next action.
          if (isHound(fighter)) fighter.loose = isUnleashed(fighter);
          aim(fighter, target);
        }
        const words = (some: Fighter[]) =>
          target
            ? `${theyDo(some, 'turns', 'turn')} on ${target.name}`
            : `${theyDo(some, 'has', 'have')} no target`;
        for (const some of bySight(fighters)) referee.log({ text: `${words(some)}.`, ...seen(some, target) });
        return { label: words(fighters), audience: ifSeen(fighters, target) };
      }),
  }),

  /** A foe's own hit points. A dog's and a person's are on their sheets. */
  'creature.setHp': command({
    input: chosen.extend({ hp: between(0, 10_000).optional(), maxHp: hitPoints.optional() }),
    run: (play, { hp, maxHp, ...input }) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        for (const fighter of fighters) {
          if (!fighter.bandId) refuse(`${fighter.name}’s hit points are on the sheet.`);
          const full = maxHp ?? Math.max(fighter.maxHp, hp ?? 0);
          const now = Math.min(full, hp ?? (fighter.hp && Math.max(1, full - fighter.maxHp + fighter.hp)));
          if (!now) wound(referee, fight, fighter, fighter.hp);
          [fighter.maxHp, fighter.hp] = [full, now];
        }
        return { label: `Set the hit points of ${namesOf(fighters)}`, audience: 'gm' };
      }),
  }),

  'creature.setRange': command({
    input: chosen.extend({ range: z.enum(rangeIds) }),
    run: (play, { range, ...input }) =>
      changeCreatures(play, input, (fighters) => {
        for (const fighter of fighters) fighter.range = range;
        return `${theyDo(fighters, 'shoots', 'shoot')} at ${range} range`;
      }),
  }),
};
