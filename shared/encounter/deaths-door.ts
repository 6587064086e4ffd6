import type { Effect } from '../model/effect';
import { setEffects, withEffect } from './effects';
import type { Fight, Fighter, Referee } from './fight';
import { ifAllied, seen } from './sight';

/** How far under 0 hp death is. */
export const DEATH_BELOW = 10;

const DYING = 'Dying';
export const isDying = ({ name, eachRound }: Effect): boolean => name === DYING && eachRound === '1';
export const isBleeding = ({ effects }: Fighter): boolean => effects.some(isDying);
export const isWeak = ({ effects }: Fighter): boolean =>
  effects.some(({ unit, cannotAct }) => unit === 'rest' && cannotAct);

export const hasDeathsDoor = ({ ruleset }: Fight, { ownSide, table, dead }: Fighter): boolean =>
  ruleset.house.deathsDoor && ownSide === 'party' && table !== 'scenes' && !dead;

export const stanch = (referee: Referee, fight: Fight, fighter: Fighter): void =>
  setEffects(
    referee,
    fight,
    fighter,
    fighter.effects.filter((effect) => !isDying(effect)),
  );

/** Takes someone who is down further under 0 hp. Any wound opens the bleeding again. */
export function sink(referee: Referee, fight: Fight, fighter: Fighter, damage: number): void {
  fighter.below = Math.min(DEATH_BELOW, fighter.below + damage);
  fighter.dead = fighter.below === DEATH_BELOW;
  const state = fighter.dead ? 'is dead' : `is at ${-fighter.below || 0} hp, and bleeding`;
  referee.log?.({
    text: `${fighter.name} ${state}.`,
    rule: 'deaths-door',
    ...seen(fighter),
    audience: ifAllied(fighter),
    weight: fighter.dead ? 'fall' : 'hit',
  });
  const dying: Effect = { name: DYING, eachRound: '1', unit: 'rounds', since: fight.round, until: null };
  if (fighter.dead) setEffects(referee, fight, fighter, []);
  else if (!isBleeding(fighter)) setEffects(referee, fight, fighter, [...fighter.effects, dying]);
}

/** Any healing brings someone back from death's door to 1 hp and no more, too weak to fight. */
export function revive(referee: Referee, fight: Fight, fighter: Fighter): void {
  stanch(referee, fight, fighter);
  const weak: Effect = { name: 'Weak', cannotAct: true, unit: 'rest', since: fight.round, until: null };
  setEffects(referee, fight, fighter, withEffect(fighter.effects, weak));
  [fighter.hp, fighter.below] = [1, 0];
}
