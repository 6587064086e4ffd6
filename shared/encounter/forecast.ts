import { forecastDice } from '../dice/stream';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Threat } from '../model/scene';
import { rowOf } from '../play/state';
import {
  canAct,
  copyState,
  isInReach,
  isStanding,
  stateOf,
  type Fight,
  type Fighter,
  type FighterState,
  type Hound,
  type Referee,
} from './fight';
import { kill } from './harm';
import { bitsOf } from './marks';
import { isMoraleDue, testMorale } from './morale';
import { muster } from './muster';
import { testNerve } from './nerve';
import { playRound } from './round';
import type { Tally } from './tally';
import { resist } from './threats';
import { rollWatch } from './watch';
import { flee } from './withdraw';

export const FORECAST_FIGHTS = 10_000;
/** A fight that lasts longer is counted as undecided. */
export const MOST_ROUNDS = 50;

export interface ForecastOptions {
  sceneId: Id;
  seed: number;
  /** Whether the checks of nerve and morale that come due are rolled. */
  checks: boolean;
  /** Someone who is taken out before each fight. */
  withoutId?: Id;
}

const ASLEEP = bitsOf(['asleep']);
const fightsOn = (fighter: Fighter) => isStanding(fighter) && !fighter.heldBy;

const isContested = ({ sides }: Fight) => sides.party.some(fightsOn) && sides.foes.some(fightsOn);

function closeIn(army: Fighter[]): void {
  if (!army.some(isInReach)) for (const fighter of army) fighter.distant = fighter.hidden = false;
}

/** Nobody comes back in a forecast, so the rules need not look through those who are out of it. */
function leaveOutFallen(fight: Fight): void {
  const fighters: Fighter[] = [];
  const { party, foes, bystanders }: Fight['sides'] = { party: [], foes: [], bystanders: [] };
  for (const fighter of fight.fighters) {
    if (!isStanding(fighter) && !fighter.lastBlow) continue;
    fighters.push(fighter);
    (fighter.side === 'party' ? party : fighter.side === 'foes' ? foes : bystanders).push(fighter);
  }
  fight.fighters = fighters;
  fight.sides = { party, foes, bystanders };
}

/** Fights a scene out again and again by the rules of play, with dice of its own. The campaign is only read. */
export class Forecast {
  readonly tally: Tally;
  private readonly fight: Fight;
  private readonly referee: Referee;
  private readonly start: Fight;
  private readonly startStates: FighterState[];
  private readonly dogs: Fighter[];
  /** Saves that were waiting for the GM. Each fight begins with them. */
  private readonly waiting: { victim: Fighter; threat: Threat }[] = [];

  constructor(
    campaign: Campaign,
    private readonly options: ForecastOptions,
  ) {
    const next = forecastDice(options.seed);
    this.referee = {
      roll: next,
      pick: <Item>(items: readonly Item[]) => items[next(items.length) - 1] as Item,
      byApp: (work) => work(),
    };
    this.fight = muster(campaign, { ...rowOf(campaign, 'scenes', options.sceneId), autoParty: true });
    const absent = this.fight.byId.get(options.withoutId ?? 0);
    if (absent) flee(this.referee, this.fight, absent);
    for (const fighter of this.fight.fighters) this.settle(fighter);
    this.start = { ...this.fight };
    this.startStates = this.fight.fighters.map(stateOf);
    this.dogs = this.fight.sides.party.filter((fighter) => fighter.dog && isStanding(fighter));
    this.tally = {
      fights: 0,
      wins: 0,
      losses: 0,
      undecided: 0,
      friendlyFights: 0,
      friendlyBites: 0,
      rounds: Array.from({ length: MOST_ROUNDS + 1 }, () => 0),
      falls: this.dogs.map(({ id, name }) => ({ id, name, fights: 0 })),
      combatantRounds: 0,
    };
  }

  private settle(fighter: Fighter): void {
    this.waiting.push(...fighter.threats.map((threat) => ({ victim: fighter, threat })));
    fighter.threats = [];
    if (fighter.broken) flee(this.referee, this.fight, fighter);
  }

  rollOne(): void {
    const { fight, tally } = this;
    Object.assign(fight, this.start);
    fight.fighters.forEach((fighter, index) => copyState(fighter, this.startStates[index] as FighterState));
    for (const { victim, threat } of this.waiting) {
      if (threat.failed) kill(this.referee, fight, victim);
      else if (victim.hp) resist(this.referee, fight, victim, threat);
    }
    if (!fight.round) {
      fight.round = 1;
      rollWatch(this.referee, fight);
    }

    let rounds = 0;
    for (; rounds < MOST_ROUNDS && isContested(fight); rounds++) this.rollRound();
    tally.fights++;
    (tally.rounds[rounds] as number)++;
    const won = fight.sides.party.some(fightsOn);
    tally[won === fight.sides.foes.some(fightsOn) ? 'undecided' : won ? 'wins' : 'losses']++;
    tally.friendlyBites += fight.friendlyBites;
    tally.friendlyFights += Math.sign(fight.friendlyBites);
    tally.falls.forEach((fall, index) => (fall.fights += this.dogs[index]?.hp ? 0 : 1));
  }

  private rollRound(): void {
    const { fight, referee, tally } = this;

    leaveOutFallen(fight);
    const { sides } = fight;
    tally.combatantRounds += sides.party.length + sides.foes.length;
    closeIn(sides.party);
    closeIn(sides.foes);
    playRound(referee, fight);
    const goesOn = this.options.checks && isContested(fight);
    for (const fighter of fight.fighters) {
      fighter.marks &= ~ASLEEP;
      if (goesOn && fighter.nerve && canAct(fighter)) testNerve(referee, fight, fighter as Hound);
    }
    for (const troop of goesOn ? fight.troops : []) {
      if (!isMoraleDue(troop) || testMorale(referee, fight, troop)) continue;
      for (const member of troop.members) if (member.broken) flee(referee, fight, member);
    }
  }
}
