import { otherArmy } from '../model/scene-vocabulary';
import {
  aim,
  faceToHit,
  isInReach,
  isInSight,
  spreadOver,
  type Fight,
  type Fighter,
  type Referee,
} from './fight';
import type { Blow } from './fight-figures';

/** It has a missile, and nobody to use anything else on. */
export const isShooter = (fighter: Fighter): boolean =>
  fighter.figures.shots.length > 0 && !fighter.dog && (fighter.distant || !fighter.figures.blows.length);

/** One with no missile may still shoot from out of reach, at a target that the GM gives it. */
export const isShot = (attacker: Fighter, target: Fighter): boolean =>
  !attacker.dog &&
  (attacker.distant || isShooter(attacker) || (target.distant && attacker.figures.shots.length > 0));

export const shotsOf = ({ figures: { shots, blows } }: Fighter): Blow[] => (shots.length ? shots : blows);

export const rangeModifier = ({ ruleset }: Fight, { range }: Fighter): number =>
  ruleset.missiles.range[range];

const isAtBlows = (fighter: Fighter, other: Fighter | null): other is Fighter =>
  !!other && fighter.target === other && isInReach(fighter) && isInReach(other) && !isShot(fighter, other);

/** The target, and everyone but the shooter who is fighting it hand to hand. */
export const meleeAround = ({ fighters }: Fight, shooter: Fighter, target: Fighter): Fighter[] =>
  fighters.filter(
    (other) =>
      other === target ||
      (other !== shooter && !other.hidden && (isAtBlows(other, target) || isAtBlows(target, other))),
  );

const bulkOf = ({ ruleset }: Fight, { figures }: Fighter) => ruleset.missiles.halves[figures.size];
const totalBulk = (fight: Fight, melee: Fighter[]) =>
  melee.reduce((sum, other) => sum + bulkOf(fight, other), 0);

/** Whom a shot comes at. The app rolls it, since the die may be of any size. */
export function victimOfShot(referee: Referee, fight: Fight, shooter: Fighter, target: Fighter): Fighter {
  const melee = meleeAround(fight, shooter, target);
  if (melee.length < 2) return target;
  let left = referee.byApp(() => referee.roll(totalBulk(fight, melee), `${shooter.name}: who in the melee`));
  return melee.find((other) => (left -= bulkOf(fight, other)) <= 0) ?? target;
}

/** For each of a melee, the chance that a shot comes at it, and the chance that it is hit. */
export function shotOdds(
  fight: Fight,
  shooter: Fighter,
  target: Fighter,
): { victim: Fighter; picked: number; hit: number }[] {
  const melee = meleeAround(fight, shooter, target);
  return melee.map((victim) => {
    const picked = bulkOf(fight, victim) / totalBulk(fight, melee);
    return {
      victim,
      picked,
      hit: (picked * (21 - faceToHit(shooter, victim, rangeModifier(fight, shooter)))) / 20,
    };
  });
}

/** Shooters spread their shots over the enemies who are not in a melee, or over them all if every one is. */
export function aimShooters(referee: Referee, fight: Fight, shooters: Fighter[]): void {
  const enemies = fight.sides[otherArmy(shooters[0]?.side ?? 'foes')];
  const busy = new Set<Fighter>();
  for (const fighter of fight.fighters)
    if (isAtBlows(fighter, fighter.target)) busy.add(fighter).add(fighter.target);
  const near = enemies.filter(isInReach);
  const free = near.filter((enemy) => !busy.has(enemy));
  const choices = free.length ? free : near.length ? near : enemies.filter(isInSight);
  const next = spreadOver(referee, choices);
  for (const shooter of choices.length ? shooters : []) {
    aim(shooter, next());
    shooter.picked = true;
  }
}
