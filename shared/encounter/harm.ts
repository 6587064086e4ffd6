import { nerveWords, rollNerve, type NerveSituation, type NerveTest } from '../kennel/nerve';
import type { NerveCause } from '../model/scene-vocabulary';
import { aim, isAwake, isStanding, theyDo, type Fight, type Fighter, type Referee } from './fight';
import { ifAllied, ifSeen } from './sight';

function promptNerve(fighter: Fighter, cause: NerveCause): void {
  if (fighter.dog && isStanding(fighter)) fighter.nerve ??= cause;
}

const fallenOf = (team: readonly Fighter[]): number =>
  team.reduce((down, { hp }) => (hp ? down : down + 1), 0);

/** Whether the cause of a nerve check still holds. Wounds can heal before it is rolled. */
export function isShaken(fighter: Fighter): boolean {
  const { nerve, dog, hp, maxHp } = fighter;
  if (!nerve || !dog || !isStanding(fighter)) return false;
  if (nerve === 'wounds') return hp * 2 <= maxHp;
  return nerve === 'master' ? dog.master?.hp === 0 : fallenOf(dog.team.dogs) * 2 >= dog.team.dogs.length;
}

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
  if (fighter.melee && !fighter.target)
    fighter.melee = fighters.some(({ target, hidden }) => target === fighter && !hidden);
}

/** Says what becomes of the war dogs of a handler who falls, sleeps or leaves. */
export function loseHandler(referee: Referee, handler: Fighter): void {
  if (!referee.log || handler.commands !== 'war') return;
  const dogs = handler.followers.filter(
    (hound) =>
      hound.dog.handler === handler &&
      hound.dog.team.role === 'war' &&
      isAwake(hound) &&
      !hound.loose &&
      !hound.hidden,
  );
  if (dogs.length) {
    const text = `Without ${handler.name}, ${theyDo(dogs, 'goes loose at its', 'go loose at their')} next action.`;
    referee.log({
      text,
      rule: 'handler-lost',
      audience: ifSeen(handler) === 'players' ? ifAllied(dogs) : 'gm',
    });
  }
}

/** Takes hp from a creature. The caller says so first, because this may say what follows. */
export function wound(referee: Referee, fight: Fight, victim: Fighter, damage: number): void {
  const before = victim.hp;
  victim.hp = Math.max(0, before - damage);
  victim.asleep = false;
  if (victim.hp * 2 <= victim.maxHp && before * 2 > victim.maxHp) promptNerve(victim, 'wounds');
  if (victim.hp || !before) return;
  victim.nerve = null;
  victim.engaged = victim.loose = false;
  withdraw(fight, victim);
  loseHandler(referee, victim);
  for (const hound of victim.followers) if (hound.dog.master === victim) promptNerve(hound, 'master');
  const team = victim.dog?.team.dogs;
  if (team && fallenOf(team) === Math.ceil(team.length / 2)) {
    for (const hound of team) promptNerve(hound, 'team');
  }
}

export function flee(referee: Referee, fight: Fight, fighter: Fighter): void {
  fighter.fled = true;
  fighter.nerve = null;
  fighter.engaged = fighter.loose = false;
  withdraw(fight, fighter);
  loseHandler(referee, fighter);
}

/** A fallen master is still there to stay near. */
const isPresent = (fighter: Fighter | null) => !!fighter && !fighter.fled && !fighter.dead;

/** Null for a person, whose nerve is his player's or the GM's affair. */
export function nerveTestOf({ firstNerve, dog }: Fighter, trait: NerveSituation['trait']): NerveTest | null {
  const near = dog && (isPresent(dog.master) || isPresent(dog.adopter));
  return firstNerve && { first: firstNerve[trait], stayNear: near ? { score: dog.loyalty } : null };
}

export function testNerve(
  referee: Referee,
  fight: Fight,
  fighter: Fighter,
  trait: NerveSituation['trait'],
): void {
  const test = nerveTestOf(fighter, trait);
  if (!test) return;
  const outcome = rollNerve(referee, test, fighter.name, ifAllied(fighter));
  referee.log?.({
    text: `${fighter.name} ${nerveWords[outcome]}.`,
    rule: fighter.table === 'dogs' ? 'nerve' : 'stat-line-nerve',
    audience: ifSeen(fighter),
  });
  fighter.nerve = null;
  fighter.balked = outcome === 'stays';
  if (outcome === 'stays') aim(fighter, null);
  if (outcome === 'bolts') flee(referee, fight, fighter);
}
