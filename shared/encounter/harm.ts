import { type Report } from '../model/journal';
import { hasDeathsDoor, isWeak, revive, sink } from './deaths-door';
import { endEffects, setEffects } from './effects';
import { canAct, type Fight, type Fighter, type Referee } from './fight';
import { shakeAfterWound } from './morale';
import { fallenOf, promptNerve } from './nerve';
import { loseHandler, withdraw } from './withdraw';

/** On tied initiative, a creature that is felled before its turn still strikes. */
const hasLastBlow = ({ initiative }: Fight, victim: Fighter) =>
  !!initiative &&
  initiative.party === initiative.foes &&
  !victim.acted &&
  !victim.heldBy &&
  canAct(victim) &&
  (!!victim.target || !victim.dog);

function fall(referee: Referee, fight: Fight, victim: Fighter): void {
  victim.fell = true;
  victim.nerve = null;
  victim.threats = [];
  victim.engaged = victim.loose = victim.shaken = victim.broken = false;
  withdraw(fight, victim);
  loseHandler(referee, victim);
  for (const hound of victim.followers) if (hound.dog.master === victim) promptNerve(hound, 'master');
  const team = victim.dog?.team.dogs;
  if (team && fallenOf(team) === Math.ceil(team.length / 2))
    for (const hound of team) promptNerve(hound, 'team');
}

/** Takes hp from a creature. The caller says so first, because this may say what follows. */
export function wound(referee: Referee, fight: Fight, victim: Fighter, damage: number): void {
  const before = victim.hp;
  const lost = Math.min(before, damage);
  if (lost && lost === before) victim.lastBlow = hasLastBlow(fight, victim);
  victim.hp -= lost;
  victim.asleep = false;
  if (victim.deeds) victim.deeds.wounds += lost;
  if (victim.sway.endsOnDamage) endEffects(referee, fight, [victim], ({ endsOnDamage }) => !!endsOnDamage);
  if (victim.hp * 2 <= victim.maxHp && before * 2 > victim.maxHp) promptNerve(victim, 'wounds');
  if (lost && !victim.hp) fall(referee, fight, victim);
  if (lost) shakeAfterWound(fight, victim, lost);
  if (!victim.hp && hasDeathsDoor(fight, victim)) sink(referee, fight, victim, damage - lost);
}

/** Death outright, with no door to wait at. */
export function kill(referee: Referee, fight: Fight, victim: Fighter): void {
  victim.dead = true;
  wound(referee, fight, victim, victim.hp);
  setEffects(referee, fight, victim, []);
}

export function heal(referee: Referee, fight: Fight, fighter: Fighter, amount: number): void {
  if (fighter.dead || isWeak(fighter)) return;
  if (!fighter.hp && hasDeathsDoor(fight, fighter)) return revive(referee, fight, fighter);
  [fighter.hp, fighter.below] = [Math.min(fighter.maxHp, fighter.hp + amount), 0];
}

/** The end of a line that tells of damage. */
export const fallText = (victim: Fighter, damage: number): string =>
  victim.hp && damage >= victim.hp ? ` ${victim.name} is down.` : '';

export const weightOf = (victim: Fighter, damage: number): Report['weight'] =>
  victim.hp && damage >= victim.hp ? 'fall' : 'hit';
