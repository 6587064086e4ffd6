import { type Threat } from '../model/scene';
import { faces, type Dice } from '../dice/notation';
import { rollCheck } from '../kennel/checks';
import { rollHandful } from '../play/play';
import { aim, canAct, faceToHit, type Fight, type Fighter, type Hound, type Referee } from './fight';
import type { Blow } from './fight-figures';
import { fallText, weightOf, wound } from './harm';
import { isShot, rangeModifier, shotsOf, victimOfShot } from './missiles';
import { ifAllied, reveal, seen } from './sight';
import { Summary } from './summary';
import { afterHit } from './threats';
import { withdraw } from './withdraw';

const hittingFaces = faces(0, 20).map((least) => faces(least, 20));

/** Being in a melee stops someone giving orders. For one who has no dogs it is only shown, so a forecast skips it. */
const showsMelee = ({ log }: Referee, { dog, table, followers }: Fighter) =>
  !dog && (!!log || table === 'people' || followers.length > 0);

/** Dogs on Protect duty turn on whoever attacks their ward, unless they are already on such an attacker. */
function protect(referee: Referee, ward: Fighter, attacker: Fighter, summary?: Summary): void {
  for (const hound of ward.protectors) {
    const able = canAct(hound) && !hound.balked && !hound.loose && !hound.distant && !attacker.distant;
    if (
      !able ||
      hound.sway.changesSide ||
      hound === attacker ||
      hound.target === attacker ||
      hound.target?.target === ward
    )
      continue;
    aim(hound, attacker);
    summary?.turnTo(null);
    referee.log?.({
      text: `${hound.name} goes for ${attacker.name}, to protect ${ward.name}.`,
      rule: 'protect',
      ...seen(hound),
    });
  }
}

function keepHold(referee: Referee, hound: Hound, victim: Fighter): void {
  const held = rollCheck(referee, { score: hound.dog.strength }, `${hound.name}: keep hold`, ifAllied(hound));
  if (!held) victim.heldBy = null;
  referee.log?.({
    text: held
      ? `${hound.name} keeps ${victim.name} pinned.`
      : `${victim.name} breaks free of ${hound.name}.`,
    rule: 'hold',
    ...seen(hound, victim),
  });
}

/** Some of a creature's attacks, on one victim. For a shot, `aimedAt` is whom it was meant for. */
interface Sally {
  attacker: Fighter;
  victim: Fighter;
  blows: readonly Blow[];
  aimedAt: Fighter | null;
}

function deedText({ attacker, victim, aimedAt }: Sally, made: number, hits: number, damage: number): string {
  const harm = damage ? ` for ${damage}` : '';
  if (aimedAt) {
    const whom = aimedAt === victim ? '' : ` ${victim.name}`;
    return `shoots at ${aimedAt.name}, and ${hits ? `hits${whom}${harm}` : `misses${whom}`}`;
  }
  if (!made)
    return `goes for ${victim.name}, but ${attacker.dog && attacker.allied ? 'cannot bite' : 'has no attack'}`;
  if (!hits) return `misses ${victim.name}${made > 1 ? ` ${made} times` : ''}`;
  // To say that a foe bites would tell that it has a dog's role.
  const verb = attacker.dog?.worth === 1 && attacker.allied ? 'bites' : 'hits';
  return `${verb} ${victim.name}${made > 1 ? ` with ${hits} of ${made} attacks,` : ''}${harm}`.replace(
    /,$/,
    '',
  );
}

function rollDamage(referee: Referee, { attacker, victim }: Sally, dice: Dice): number {
  const why = referee.log ? `${attacker.name}: damage to ${victim.name}` : '';
  return Math.max(1, attacker.sway.damage + rollHandful(referee, dice, why));
}

function pin(referee: Referee, hound: Fighter, victim: Fighter): void {
  victim.heldBy = hound;
  victim.asleep = false;
  referee.log?.({
    text: `${hound.name} pins ${victim.name}.`,
    rule: 'hold',
    ...seen(hound, victim),
    weight: 'hit',
  });
}

function strike(referee: Referee, fight: Fight, sally: Sally, summary?: Summary): void {
  const { attacker, victim, blows, aimedAt } = sally;
  const { name, dog, deeds } = attacker;
  const least = faceToHit(attacker, victim, aimedAt ? rangeModifier(fight, attacker) : 0);
  const pinning = attacker.pins && !victim.heldBy;
  const why = referee.log
    ? `${name}: ${aimedAt ? 'shot at' : dog && attacker.allied ? 'bite at' : 'attack on'} ${victim.name}`
    : '';
  summary?.turnTo(pinning ? null : victim);
  let made = 0;
  let hits = 0;
  let damage = 0;
  let specials: Threat[] | undefined;
  for (const { dice, special } of blows) {
    if (damage >= victim.hp) break;
    made++;
    const helpless = victim.sway.helpless && !aimedAt && !(damage && victim.sway.endsOnDamage);
    if (!helpless && referee.roll(20, why, summary ? undefined : hittingFaces[least]) < least) continue;
    if (pinning) return pin(referee, attacker, victim);
    hits++;
    if (dice) damage += rollDamage(referee, sally, dice);
    if (special) (specials ??= []).push(special);
  }

  const falls = damage >= victim.hp;
  if (summary && !pinning) {
    summary.add(attacker, hits, damage);
    if (falls || specials || (damage && victim.sway.endsOnDamage)) summary.turnTo(null, falls);
  } else {
    const { onHit } = attacker.figures;
    referee.log?.({
      text: `${name} ${deedText(sally, made, hits, damage)}.${fallText(victim, damage)}`,
      ...(hits && onHit ? { aside: onHit } : {}),
      rule: aimedAt
        ? aimedAt === victim
          ? 'missiles'
          : 'shot-into-melee'
        : victim.sway.helpless
          ? 'helpless'
          : 'attack-roll',
      ...seen(attacker, victim, aimedAt),
      weight: hits ? weightOf(victim, damage) : 'miss',
    });
  }
  if (!hits) return;
  if (deeds) deeds.bites += hits;
  if (deeds && falls && victim.side !== attacker.side) deeds.kills++;
  if (dog && attacker.side === 'party' && victim.side === 'party') fight.friendlyBites++;
  if (damage) wound(referee, fight, victim, damage);
  if (specials) for (const special of specials) afterHit(referee, fight, attacker, victim, special);
}

function shoot(referee: Referee, fight: Fight, attacker: Fighter, aimedAt: Fighter, summary?: Summary): void {
  for (const shot of shotsOf(attacker)) {
    if (!aimedAt.hp) return;
    const victim = victimOfShot(referee, fight, attacker, aimedAt);
    strike(referee, fight, { attacker, victim, blows: [shot], aimedAt }, summary);
  }
}

/**
 * A creature's action for the round: each of its attacks on its target, or a check to keep its hold.
 * Both come out of hiding first, so the players may read every line of it.
 */
export function attack(
  referee: Referee,
  fight: Fight,
  attacker: Fighter,
  victim: Fighter,
  summary?: Summary,
): void {
  attacker.acted = true;
  if (attacker.hidden || victim.hidden) {
    summary?.turnTo(null);
    reveal(referee, fight, [attacker, victim]);
  }
  if (attacker.dog && victim.heldBy === attacker) {
    summary?.turnTo(null);
    return keepHold(referee, attacker as Hound, victim);
  }
  const shooting = isShot(attacker, victim);
  if (!shooting && !attacker.distant && !victim.distant) {
    if (showsMelee(referee, attacker)) attacker.melee = true;
    if (showsMelee(referee, victim)) victim.melee = true;
  }
  protect(referee, victim, attacker, summary);
  if (shooting) shoot(referee, fight, attacker, victim, summary);
  else strike(referee, fight, { attacker, victim, blows: attacker.figures.blows, aimedAt: null }, summary);
  if (attacker.lastBlow) {
    attacker.lastBlow = false;
    withdraw(fight, attacker);
  }
}
