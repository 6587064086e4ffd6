import * as z from 'zod';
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
import { flee, loseHandler, testNerve, withdraw, wound } from '../encounter/harm';
import { incapacity } from '../encounter/order-groups';
import { isUnleashed } from '../encounter/orders';
import { changeFight, fighterOf } from '../encounter/play-fight';
import { bySight, ifAllied, ifSeen, reveal } from '../encounter/sight';
import { hitPoints, id, ids, type Id } from '../model/fields';
import type { RuleId } from '../model/rule-ids';
import { stateIds, type State } from '../model/scene-vocabulary';
import { byAppIfMany, command, type Done, type Play } from '../play/play';
import { refuse } from '../refusal';

const chosen = z.object({ sceneId: id, ids });

/** Runs `work` on some creatures of a scene. It gives the label. */
const changeCreatures = (
  play: Play,
  { sceneId, ids }: { sceneId: Id; ids: Id[] },
  work: (fighters: Fighter[], fight: Fight, referee: Required<Referee>) => string | Done,
) =>
  changeFight(play, sceneId, (fight, referee) => {
    const fighters = [...new Set(ids)].map((id) => fighterOf(fight, id));
    const done = work(fighters, fight, referee);
    return typeof done === 'string' ? { label: done, audience: ifSeen(fighters) } : done;
  });

/** Tells of those in sight in one line, and of those who are hidden in another. */
function tell(
  referee: Required<Referee>,
  fighters: Fighter[],
  words: (some: Fighter[]) => string,
  rule?: RuleId,
): void {
  for (const some of bySight(fighters))
    referee.log({ text: `${words(some)}.`, audience: ifSeen(some), ...(rule && { rule }) });
}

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
};

function setState(referee: Referee, fight: Fight, fighter: Fighter, state: State, on: boolean): void {
  if (state === 'pins' && !fighter.dog?.skills.includes('hold'))
    refuse(`${fighter.name} does not know Hold.`);
  if (state === 'fled' && on) return flee(referee, fight, fighter);
  fighter[state] = on;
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
          };
          referee.log({ text, audience: ifSeen(some), ...(fall || {}) });
        }
        for (const fighter of fighters) wound(referee, fight, fighter, input.amount);
        return `${input.amount} damage to ${namesOf(fighters)}`;
      }),
  }),

  'creature.heal': command({
    input: chosen.extend({ amount: hitPoints }),
    run: (play, input) =>
      changeCreatures(play, input, (fighters, _, referee) => {
        const living = fighters.filter(({ dead }) => !dead);
        if (!living.length) refuse(`${theyDo(fighters, 'is', 'are')} dead.`);
        for (const fighter of living) fighter.hp = Math.min(fighter.maxHp, fighter.hp + input.amount);
        // The amount offered, since the amount taken would tell a foe's hp.
        tell(referee, living, (some) => `${theyDo(some, 'gets', 'get')} ${input.amount} hp of healing`);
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
        tell(referee, standing, (some) => `${theyDo(some, 'is', 'are')} down`, 'down');
        for (const fighter of standing) wound(referee, fight, fighter, fighter.hp);
        return `Drop ${namesOf(standing)}`;
      }),
  }),

  'creature.setState': command({
    input: chosen.extend({ state: z.enum(stateIds), on: z.boolean() }),
    run: (play, { state, on, ...input }) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const words = (some: Fighter[]) => theyDo(some, ...stateWords[state][on ? 1 : 0]);
        if (state !== 'hidden') tell(referee, fighters, words);
        else if (on) referee.log({ text: `${words(fighters)}.`, rule: 'hiding', audience: 'gm' });
        else reveal(referee, fight, fighters);
        for (const fighter of fighters) setState(referee, fight, fighter, state, on);
        return words(fighters);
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
          fighter.balked = false;
          // Or a war dog with no handler would pick again at its next action.
          if (isHound(fighter)) fighter.loose = isUnleashed(fighter);
          aim(fighter, target);
        }
        const words = (some: Fighter[]) =>
          target
            ? `${theyDo(some, 'turns', 'turn')} on ${target.name}`
            : `${theyDo(some, 'has', 'have')} no target`;
        for (const some of bySight(fighters))
          referee.log({ text: `${words(some)}.`, audience: ifSeen(some, target) });
        return { label: words(fighters), audience: ifSeen(fighters, target) };
      }),
  }),

  'creature.nerve': command({
    input: chosen.extend({ trait: z.enum(['loyalty', 'aggressiveness']) }),
    tableDice: true,
    run: (play, { trait, ...input }) =>
      changeCreatures(play, input, (all, fight, referee) => {
        const fighters = all.filter((fighter) => fighter.firstNerve && isStanding(fighter));
        if (!fighters.length) refuse('Only a standing dog or foe makes a nerve check.');
        byAppIfMany(referee, fighters.length, () => {
          for (const fighter of fighters) testNerve(referee, fight, fighter, trait);
        });
        return `Nerve check for ${namesOf(fighters)}`;
      }),
  }),

  'creature.waiveNerve': command({
    input: chosen,
    run: (play, input) =>
      changeCreatures(play, input, (fighters) => {
        for (const fighter of fighters) fighter.nerve = null;
        return { label: `Waive nerve for ${namesOf(fighters)}`, audience: ifAllied(fighters) };
      }),
  }),
};
