import type { Ruleset } from '../model/ruleset';
import { otherArmy, sideNames, type Army } from '../model/scene-vocabulary';
import { byAppIfMany } from '../play/play';
import { capitalised, figure } from '../words';
import { attack } from './attack';
import {
  aim,
  canAct,
  isBiddable,
  isEngaged,
  isInSight,
  isStanding,
  type Fight,
  type Fighter,
  type Referee,
} from './fight';
import { commandSide } from './idle-dogs';
import { bitsOf } from './marks';
import { aimShooters, isShooter } from './missiles';
import { enemiesInReach, isUnleashed, runLoose } from './orders';
import { Summary } from './summary';
import { upkeep } from './upkeep';
import { checkMelee } from './withdraw';

/** A round with more attackers than this is journalled by victim. */
const LONG_ROUND = 30;

export const sideDie = ({ house }: Ruleset): number => (house.edition === '1e' ? 6 : 10);

/** The sides in the order that they act, together on a tie. Empty until initiative is rolled. */
function turnOrder({ surprised, initiative, ruleset }: Fight): Army[][] {
  if (surprised) return [[otherArmy(surprised)]];
  if (!initiative) return [];
  if (initiative.party === initiative.foes) return [['party', 'foes']];
  const first = initiative.party < initiative.foes === (ruleset.house.edition !== '1e') ? 'party' : 'foes';
  return [[first], [otherArmy(first)]];
}

export function turnOrderText(fight: Fight): string {
  const [[first, tied] = []] = turnOrder(fight);
  if (!first) return '';
  if (tied) return 'Both sides act at once';
  const verb = fight.surprised ? ['has a free round', 'have a free round'] : ['acts first', 'act first'];
  return `${capitalised(sideNames[first])} ${verb[first === 'party' ? 0 : 1]}`;
}

export const needsInitiative = (fight: Fight): boolean => !fight.surprised && !fight.initiative;

export function rollInitiative(referee: Referee, fight: Fight): void {
  const sides = sideDie(fight.ruleset);
  fight.initiative = {
    party: referee.roll(sides, 'Initiative for the party'),
    foes: referee.roll(sides, 'Initiative for the foes'),
  };
  referee.log?.({
    text: `Round ${fight.round}. ${turnOrderText(fight)}.`,
    rule: fight.ruleset.house.edition === '1e' ? 'first-edition-initiative' : 'initiative',
    audience: 'players',
  });
}

/** A handler keeps out of the melee while there are war dogs to direct. */
const holdsBack = (fighter: Fighter) =>
  fighter.commands === 'war' &&
  !isEngaged(fighter) &&
  fighter.followers.some((hound) => hound.dog.handler === fighter && isStanding(hound) && !hound.hidden);

/** Whether it finds a target for itself. The party's people are their players' to run, and dogs wait for orders. */
function choosesTarget(fight: Fight, fighter: Fighter): boolean {
  if (isBiddable(fighter)) return !fighter.lastBlow && isUnleashed(fighter);
  const played = fighter.side === 'party' && fighter.table === 'people' && !fight.autoParty;
  return !played && (!fighter.distant || isShooter(fighter)) && !fighter.hidden && !holdsBack(fighter);
}

export const attackCount = ({ figures: { blows, shots } }: Fighter): number =>
  Math.max(blows.length, shots.length);

const SPENT = bitsOf(['acted', 'broken']);

const isReady = (fight: Fight, fighter: Fighter) =>
  !(fighter.marks & SPENT) &&
  !fighter.heldBy &&
  (fighter.lastBlow || canAct(fighter)) &&
  (!!fighter.target || choosesTarget(fight, fighter)) &&
  attackCount(fighter) > 0;

/** As a side's turn begins its commanders give orders, its loose dogs pick and the rest choose targets. */
function declare(referee: Referee, fight: Fight, side: Army): void {
  if (side === 'foes' || fight.autoParty) referee.byApp(() => commandSide(referee, fight, side));
  for (const team of fight.teams) {
    if (team.side !== side || team.role !== 'war') continue;
    const dogs = team.dogs.filter(
      (hound) => isReady(fight, hound) && isUnleashed(hound) && !(hound.loose && hound.target),
    );
    if (dogs.length) runLoose(referee, fight, team, dogs);
  }
  const idle = fight.sides[side].filter(
    (fighter) => !fighter.target && !isBiddable(fighter) && isReady(fight, fighter),
  );
  if (idle.length) chooseTargets(referee, fight, idle);
}

/** For some of one side. Those who shoot choose last, since they look to see who is in a melee. */
function chooseTargets(referee: Referee, fight: Fight, fighters: Fighter[]): void {
  const enemies = enemiesInReach(fight, (fighters[0] as Fighter).side);
  let shooters: Fighter[] | undefined;
  for (const fighter of fighters) {
    if (isShooter(fighter)) (shooters ??= []).push(fighter);
    else if (enemies.length) aim(fighter, referee.pick(enemies));
  }
  if (shooters) aimShooters(referee, fight, shooters);
}

/** Finds a target if need be, and attacks. Returns false if there is nobody to attack. */
export function act(referee: Referee, fight: Fight, fighter: Fighter, summary?: Summary): boolean {
  if (isBiddable(fighter)) {
    if (!fighter.lastBlow && isUnleashed(fighter) && !(fighter.loose && fighter.target)) {
      summary?.turnTo(null);
      runLoose(referee, fight, fighter.dog.team, [fighter]);
    }
  } else if (!fighter.target) chooseTargets(referee, fight, [fighter]);
  fighter.acted = true;
  const { target } = fighter;
  if (target) attack(referee, fight, fighter, target, summary);
  return !!target;
}

/**
 * Goes through the round's turns, handing over the creatures of each side that may act, until `visit` returns
 * true. A side whose turn has passed is visited again, for a dog that has since been given a target.
 */
function takeTurns(referee: Referee, fight: Fight, visit: (fighters: Fighter[]) => boolean): boolean {
  const order = turnOrder(fight);
  for (;;) {
    for (let turn = fight.turns - 1; turn >= 0; turn--) {
      for (const side of order[turn] ?? []) if (visit(fight.sides[side])) return true;
    }
    const sides = order[fight.turns];
    if (!sides) return false;
    fight.turns++;
    for (const side of sides) declare(referee, fight, side);
  }
}

const TARGET_FOR_A_ROUND = bitsOf(['lastBlow', 'picked']);
const FOR_A_ROUND = TARGET_FOR_A_ROUND | bitsOf(['acted', 'ordered']);

export function endRound(referee: Referee, fight: Fight): void {
  const { fighters } = fight;
  for (const fighter of fighters) {
    if (fighter.marks & TARGET_FOR_A_ROUND) fighter.target = null;
    fighter.marks &= ~FOR_A_ROUND;
  }
  fight.surprised = fight.initiative = null;
  upkeep(referee, fight);
  for (const fighter of fighters) checkMelee(fighters, fighter);
  // By their own sides, since a charm may be a secret.
  const inSight = (side: Army) =>
    figure(fighters.filter((one) => one.ownSide === side && isInSight(one)).length);
  referee.log?.({
    text: `Round ${fight.round} ends, with ${inSight('party')} of the party and ${inSight('foes')} of the foes in the fight.`,
    rule: 'one-action',
    audience: 'players',
  });
  fight.round++;
  fight.turns = 0;
}

/** Plays the next attack and returns who made it. When none is left, it ends the round. */
export function nextAttack(referee: Referee, fight: Fight): Fighter | undefined {
  if (needsInitiative(fight)) rollInitiative(referee, fight);
  let actor: Fighter | undefined;
  const attacks = (fighter: Fighter) =>
    isReady(fight, fighter) && byAppIfMany(referee, attackCount(fighter), () => act(referee, fight, fighter));
  if (!takeTurns(referee, fight, (fighters) => !!(actor = fighters.find(attacks)))) endRound(referee, fight);
  return actor;
}

/** Those who may yet attack in this round. */
const attackersDue = (fight: Fight): Fighter[] =>
  turnOrder(fight)
    .flat()
    .flatMap((side) => {
      const ordersItself = side === 'foes' || fight.autoParty;
      return fight.sides[side].filter(
        (fighter) =>
          isReady(fight, fighter) || (ordersItself && canAct(fighter) && !fighter.acted && !fighter.hidden),
      );
    });

const byVictim = (a: Fighter, b: Fighter) => (a.target?.id ?? 0) - (b.target?.id ?? 0);

/** Plays the rest of the round, unless something comes up that the GM must settle first. */
export function playRound(referee: Referee, fight: Fight): void {
  if (needsInitiative(fight)) rollInitiative(referee, fight);
  // A forecast has nobody to ask or to tell.
  const due = referee.log ? attackersDue(fight) : [];
  const summary = due.length > LONG_ROUND ? new Summary(referee) : undefined;
  function playSide(fighters: Fighter[]): boolean {
    const line = summary ? [...fighters].sort(byVictim) : fighters;
    // A blow can bring in someone who had been passed over, such as a protecting dog.
    for (let again = true; again;) {
      again = false;
      for (const fighter of line)
        if (!fight.halted && isReady(fight, fighter) && act(referee, fight, fighter, summary)) again = true;
    }
    summary?.turnTo(null);
    return fight.halted;
  }
  const attacks = due.reduce((sum, fighter) => sum + attackCount(fighter), 0);
  if (!byAppIfMany(referee, attacks, () => takeTurns(referee, fight, playSide))) endRound(referee, fight);
}
