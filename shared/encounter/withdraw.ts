import { aim, canAct, theyDo, type Fight, type Fighter, type Referee } from './fight';
import { ifAllied, ifSeen, seen } from './sight';

/** Nobody goes on fighting a creature that has dropped, fled, hidden or got out of reach. */
export function withdraw({ fighters }: Fight, leaver: Fighter, keepsTarget = leaver.lastBlow): void {
  const { target } = leaver;
  if (target?.heldBy === leaver) target.heldBy = null;
  if (!keepsTarget) leaver.target = null;
  leaver.melee = false;
  for (const other of fighters) {
    if (other.target !== leaver) continue;
    aim(other, null);
    checkMelee(fighters, other);
  }
  if (target) checkMelee(fighters, target);
}

/** A creature is out of the melee once it has no opponent and nobody is after it. */
export function checkMelee(fighters: Fighter[], fighter: Fighter): void {
  if (fighter.target || !fighter.melee) return;
  for (const other of fighters) if (other.target === fighter && !other.hidden) return;
  fighter.melee = false;
}

/** Says what becomes of the war dogs of a handler who falls, leaves or can no longer act. */
export function loseHandler(referee: Referee, handler: Fighter): void {
  if (!referee.log || handler.commands !== 'war') return;
  const dogs = handler.followers.filter(
    (hound) =>
      hound.dog.handler === handler &&
      hound.dog.team.role === 'war' &&
      canAct(hound) &&
      !hound.loose &&
      !hound.dog.pup &&
      !hound.hidden,
  );
  if (dogs.length) {
    const text = `Without ${handler.name}, ${theyDo(dogs, 'goes loose at its', 'go loose at their')} next action.`;
    referee.log({
      text,
      rule: 'handler-lost',
      ...seen(dogs),
      audience: ifSeen(handler) === 'players' ? ifAllied(dogs) : 'gm',
    });
  }
}

export function flee(referee: Referee, fight: Fight, fighter: Fighter): void {
  fighter.fled = true;
  fighter.nerve = null;
  fighter.threats = [];
  fighter.engaged = fighter.loose = fighter.shaken = fighter.broken = false;
  withdraw(fight, fighter);
  loseHandler(referee, fighter);
}
