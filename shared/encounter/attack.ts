import { faces, type Dice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { rollCheck } from '../kennel/checks';
import { byAppIfMany } from '../play/play';
import { count } from '../words';
import { aim, isAwake, namesOf, type Fight, type Fighter, type Hound, type Referee } from './fight';
import { withdraw, wound } from './harm';
import { ifAllied, ifSeen, reveal } from './sight';

/** The least face of a d20 that hits. A 20 always does, and a 1 never. */
const faceToHit = (thac0: number, ac: number): number => Math.min(20, Math.max(2, thac0 - ac));

const hittingFaces = faces(0, 20).map((least) => faces(least, 20));

/** Gathers the blows on one victim into one journal line, so that a horde's round can be read. */
export class Summary {
  private victim: Fighter | null = null;
  private attackers: Fighter[] = [];
  private hits = 0;
  private damage = 0;

  constructor(private readonly referee: Referee) {}

  /** Writes the line so far, unless the next blow is at the same victim. Call it before that blow's dice. */
  turnTo(next: Fighter | null, falls = false): void {
    const { victim, attackers, hits, damage } = this;
    if (victim === next) return;
    if (victim && attackers.length) {
      const outcome = hits ? `${count(hits, 'hit')} for ${damage}` : 'no hit';
      const text = `${victim.name}, attacked by ${namesOf([...new Set(attackers)])}: ${outcome}${falls ? ', and down' : ''}.`;
      this.referee.log?.({ text, rule: 'attack-roll', audience: 'players' });
    }
    this.victim = next;
    this.attackers = [];
    this.hits = this.damage = 0;
  }

  add(attacker: Fighter, damage: number): void {
    this.attackers.push(attacker);
    this.hits += Math.sign(damage);
    this.damage += damage;
  }
}

/** Dogs on Protect duty turn on whoever attacks their ward, unless they are already on such an attacker. */
function protect(referee: Referee, ward: Fighter, attacker: Fighter, summary?: Summary): void {
  for (const hound of ward.protectors) {
    const able = isAwake(hound) && !hound.balked && !hound.loose && !hound.distant && !attacker.distant;
    if (!able || hound === attacker || hound.target === attacker || hound.target?.target === ward) continue;
    aim(hound, attacker);
    summary?.turnTo(null);
    referee.log?.({
      text: `${hound.name} goes for ${attacker.name}, to protect ${ward.name}.`,
      rule: 'protect',
      audience: ifSeen(hound),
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
    audience: 'players',
  });
}

function rollDamage(referee: Referee, { name }: Fighter, dice: Dice): number {
  return Math.max(
    1,
    byAppIfMany(referee, dice.count, () => rollDice(referee, dice, `${name}: damage`)),
  );
}

function strike(
  referee: Referee,
  fight: Fight,
  attacker: Fighter,
  victim: Fighter,
  dice: Dice,
  summary?: Summary,
) {
  const { name, dog } = attacker;
  // To say that a foe bites would tell that it has a dog's role.
  const bites = dog && attacker.allied;
  const least = faceToHit(attacker.thac0, victim.ac);
  const pinning = attacker.pins && !victim.heldBy;
  summary?.turnTo(pinning ? null : victim);
  const hit =
    referee.roll(20, `${name}: ${bites ? 'bite' : 'attack'}`, summary ? undefined : hittingFaces[least]) >=
    least;
  if (hit && pinning) {
    victim.heldBy = attacker;
    victim.asleep = false;
    return referee.log?.({ text: `${name} pins ${victim.name}.`, rule: 'hold', audience: 'players' });
  }
  const damage = hit ? rollDamage(referee, attacker, dice) : 0;
  const falls = damage >= victim.hp;
  if (summary && !pinning) {
    summary.add(attacker, damage);
    if (falls) summary.turnTo(null, true);
  } else {
    referee.log?.({
      text: hit
        ? `${name} ${bites ? 'bites' : 'hits'} ${victim.name} for ${damage}.${falls ? ` ${victim.name} is down.` : ''}`
        : `${name} misses ${victim.name}.`,
      rule: 'attack-roll',
      audience: 'players',
    });
  }
  if (!hit) return;
  if (dog && attacker.side === 'party' && victim.side === 'party') fight.friendlyBites++;
  const tied = !!fight.initiative && fight.initiative.party === fight.initiative.foes;
  victim.lastBlow = falls && tied && !victim.acted && !victim.asleep && !victim.heldBy && !!victim.target;
  wound(referee, fight, victim, damage);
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
  if (!attacker.distant && !victim.distant) {
    attacker.melee = !attacker.dog;
    victim.melee = !victim.dog;
  }
  protect(referee, victim, attacker, summary);
  for (const dice of attacker.attacks) if (victim.hp) strike(referee, fight, attacker, victim, dice, summary);
  if (attacker.lastBlow) {
    attacker.lastBlow = false;
    withdraw(fight, attacker);
  }
}
