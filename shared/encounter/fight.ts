import { type Range } from '../model/figure-vocabulary';
import type { NerveSituation, NerveTest } from '../kennel/nerve';
import type { Effect } from '../model/effect';
import type { Id } from '../model/fields';
import type { Reporter } from '../model/journal';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import type { Member, Progress, Scene, Threat } from '../model/scene';
import type { Army, NerveCause, Side } from '../model/scene-vocabulary';
import type { Morale } from '../model/stat-block';
import type { Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { listedNames } from '../words';
import type { FightFigures } from './fight-figures';
import { bitsOf, type Marked } from './marks';
import type { Sway } from './sway';

/** All about a creature that a forecast changes, and so must put back. Its lists are replaced, never changed. */
export interface FighterState {
  marks: number;
  hp: number;
  /** How far under 0 hp it is, at death's door. */
  below: number;
  dead: boolean;
  /** The side that it is fighting for, which a charm may have changed. */
  side: Side;
  /** Always someone who is standing. */
  target: Fighter | null;
  heldBy: Fighter | null;
  nerve: NerveCause | null;
  effects: readonly Effect[];
  sway: Sway;
}

export function copyState(to: FighterState, from: FighterState): FighterState {
  to.marks = from.marks;
  to.hp = from.hp;
  to.below = from.below;
  to.dead = from.dead;
  to.side = from.side;
  to.target = from.target;
  to.heldBy = from.heldBy;
  to.nerve = from.nerve;
  to.effects = from.effects;
  to.sway = from.sway;
  return to;
}

export const stateOf = (fighter: Fighter): FighterState => copyState({} as FighterState, fighter);

export interface Fighter extends FighterState, Marked {
  id: Id;
  name: string;
  /** The side that the GM has put it on. */
  ownSide: Side;
  /** Where its hp are kept. */
  table: 'dogs' | 'people' | 'scenes';
  /** What its like are called when a list folds them: "Bandits", "War dogs". */
  group: string;
  bandId: Id | null;
  /** Its number among its namesakes, or 0 if it has none. */
  number: number;
  /** The players know its figures: it is on their side, and is no secret of the kennel's. */
  allied: boolean;
  /** Null unless it is one of the campaign's people. */
  kind: Person['kind'] | null;
  figures: FightFigures;
  maxHp: number;
  range: Range;
  threats: readonly Threat[];
  /** Null unless it is a dog of the kennel. */
  deeds: Member['deeds'] | null;
  /** Those with whom it checks morale. Null if it never does. */
  troop: Troop | null;
  /** The roles that it can handle, what sets its limit, and the role that it is commanding. */
  handles: Role[];
  leadership: Pick<Person, 'charisma' | 'loyaltyBonus'>;
  commands: Role | null;
  /** Dogs that have it as handler or master. */
  followers: Hound[];
  protectors: Hound[];
  dog: DogFacts | null;
}

/** Those who check morale with one roll. */
export interface Troop {
  members: Fighter[];
  leaders: Fighter[];
  morale: Morale;
}

export interface DogFacts {
  team: FightTeam;
  /** In the scene, and with this dog inside the limit. */
  handler: Fighter | null;
  /** The name of whoever should be that, here or not. */
  handlerName: string;
  overLimit: boolean;
  /** Those in the scene, in the order that they take command. */
  owners: Fighter[];
  /** Its master, then anyone who is adopting it. */
  master: Fighter | null;
  adopter: Fighter | null;
  watch: 'guard' | 'alarm' | null;
  knowsPlace: boolean;
  skills: string[];
  loyalty: number;
  strength: number;
  /** The first roll of a nerve check, by the trait that it is made on. */
  firstNerve: Record<NerveSituation['trait'], NerveTest['first']>;
  quarry: string;
  pup: boolean;
  /** How many dogs it counts as against a handler's limit. It is more than 1 for a beast. */
  worth: number;
}

export type Hound = Fighter & { dog: DogFacts };

/** A kennel team, a band of dogs, or the dogs of one role and master that are in no team. */
export interface FightTeam {
  /** Null unless it is a kennel team. */
  id: Id | null;
  name: string;
  role: Role;
  side: Side;

  dogs: Hound[];
}

/** A scene with its creatures looked up and linked. The rules change it in place, in play and in a forecast alike. */
export interface Fight extends Progress, Pick<Scene, 'sneaking' | 'stealth' | 'autoParty'> {
  /** The sides that cannot be surprised, because of how they came to the fight. */
  alert: readonly Army[];
  ruleset: Ruleset;
  fighters: Fighter[];
  byId: Map<Id, Fighter>;
  sides: Record<Side, Fighter[]>;
  teams: FightTeam[];
  troops: Troop[];
  day: number;
  /** Something has just been left for the GM to settle, before the round goes on. */
  halted: boolean;
  /** Bites by the party's dogs on their own side, counted for the forecast. */
  friendlyBites: number;
}

/** What a fight needs of the table. */
export type Referee = Reporter & Pick<Play, 'pick' | 'byApp'>;

export const isHound = (fighter: Fighter): fighter is Hound => fighter.dog !== null;
const GONE = bitsOf(['fled']);
const OUT = bitsOf(['fled', 'asleep']);
const AWAY = bitsOf(['fled', 'distant', 'hidden']);

/** A dog that fights as it is told, and not for the other side. */
export const isBiddable = (fighter: Fighter): fighter is Hound =>
  fighter.dog !== null && !fighter.sway.changesSide;

export const isStanding = ({ hp, marks }: Fighter): boolean => hp > 0 && !(marks & GONE);
export const canAct = ({ hp, marks, sway }: Fighter): boolean => hp > 0 && !(marks & OUT) && !sway.cannotAct;
export const isInReach = ({ hp, marks }: Fighter): boolean => hp > 0 && !(marks & AWAY);

export const isInSight = (fighter: Fighter): boolean => isStanding(fighter) && !fighter.hidden;

export const armourOf = ({ figures, sway }: Fighter): number => figures.ac + sway.ac;
export const thac0Of = ({ figures, sway }: Fighter): number => figures.thac0 - sway.toHit;
export const isEngaged = (fighter: Fighter): boolean => fighter.engaged || fighter.melee;

/** The least face of a d20 that hits. A 20 always does, and a 1 never. */
export const faceToHit = (attacker: Fighter, victim: Fighter, modifier = 0): number =>
  Math.min(20, Math.max(2, thac0Of(attacker) - armourOf(victim) - modifier));

/** Hands out targets in turn, from one that is picked at random. */
export function spreadOver(referee: Referee, targets: readonly Fighter[]): () => Fighter {
  let place: number | undefined;
  return () => {
    place = place === undefined ? targets.indexOf(referee.pick(targets)) : (place + 1) % targets.length;
    return targets[place] as Fighter;
  };
}

/** Turns a creature on a target, or on none. A dog lets go of whoever it held. */
export function aim(fighter: Fighter, target: Fighter | null): void {
  if (fighter.target === target) return;
  if (fighter.target?.heldBy === fighter) fighter.target.heldBy = null;
  fighter.target = target;
  if (target && fighter.dog) fighter.entered = true;
}

export const namesOf = (fighters: readonly Fighter[]): string => listedNames(fighters, 4);

/** "Rex obeys", "Rex and Fang obey". */
export const theyDo = (fighters: readonly Fighter[], one: string, many: string): string =>
  `${namesOf(fighters)} ${fighters.length === 1 ? one : many}`;
