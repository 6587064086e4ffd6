import { type Reporter } from '../model/journal';
import type { Dice } from '../dice/notation';
import type { NerveSituation, NerveTest } from '../kennel/nerve';
import type { Id } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import type { Progress, Scene } from '../model/scene';
import type { Mark, NerveCause, Side } from '../model/scene-vocabulary';
import type { Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { listed } from '../words';

/** All about a creature that a fight changes. */
export interface FighterState extends Record<Mark, boolean> {
  hp: number;
  /** Always someone who is standing. */
  target: Fighter | null;
  heldBy: Fighter | null;
  nerve: NerveCause | null;
}

export interface Fighter extends FighterState {
  id: Id;
  name: string;
  side: Side;
  /** Where its hp are kept. */
  table: 'dogs' | 'people' | 'scenes';
  /** What its like are called when a list folds them: "Bandits", "War dogs". */
  group: string;
  bandId: Id | null;
  /** Its number among its namesakes, or 0 if it has none. */
  number: number;
  /** The players know its figures: it is on their side, and is no secret of the kennel's. */
  allied: boolean;
  ac: number;
  thac0: number;
  attacks: Dice[];
  maxHp: number;
  dead: boolean;
  /** The first roll of a nerve or morale check, by the trait that the GM chooses. People make none. */
  firstNerve: Record<NerveSituation['trait'], NerveTest['first']> | null;
  /** The roles that it can handle, and the one that it is commanding. */
  handles: Role[];
  commands: Role | null;
  /** Dogs that have it as handler or master. */
  followers: Hound[];
  protectors: Hound[];
  dog: DogFacts | null;
}

export interface DogFacts {
  team: FightTeam;
  /** In the scene, and with this dog inside his limit. */
  handler: Fighter | null;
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
  quarry: string;
}

export type Hound = Fighter & { dog: DogFacts };

/** A kennel team, a band of dogs, or the dogs of one role and master that are in no team. */
export interface FightTeam {
  /** Null unless it is a kennel team. */
  id: Id | null;
  name: string;
  role: Role;
  side: Side;
  /** The name of its assigned handler, whether or not he is here. */
  handlerName: string;
  dogs: Hound[];
}

/** A scene with its creatures looked up and linked. The rules change it in place, in play and in a forecast alike. */
export interface Fight extends Progress, Pick<Scene, 'sneaking' | 'stealth' | 'autoParty'> {
  ruleset: Ruleset;
  fighters: Fighter[];
  byId: Map<Id, Fighter>;
  sides: Record<Side, Fighter[]>;
  teams: FightTeam[];
  /** Bites by the party's dogs on their own side, counted for the forecast. */
  friendlyBites: number;
}

/** What a fight needs of the table. */
export type Referee = Reporter & Pick<Play, 'pick' | 'byApp'>;

export const isHound = (fighter: Fighter): fighter is Hound => fighter.dog !== null;
export const isStanding = (fighter: Fighter): boolean => fighter.hp > 0 && !fighter.fled;
export const isAwake = (fighter: Fighter): boolean => isStanding(fighter) && !fighter.asleep;
export const isInReach = (fighter: Fighter): boolean =>
  isStanding(fighter) && !fighter.distant && !fighter.hidden;
export const isEngaged = (fighter: Fighter): boolean => fighter.engaged || fighter.melee;

/** Turns a creature on a target, or on none. A dog lets go of whoever it held. */
export function aim(fighter: Fighter, target: Fighter | null): void {
  if (fighter.target === target) return;
  if (fighter.target?.heldBy === fighter) fighter.target.heldBy = null;
  fighter.target = target;
  if (target && fighter.dog) fighter.entered = true;
}

export const namesOf = (fighters: readonly Fighter[]): string =>
  listed(
    fighters.map(({ name }) => name),
    4,
  );

/** "Rex obeys", "Rex and Fang obey". */
export const theyDo = (fighters: readonly Fighter[], one: string, many: string): string =>
  `${namesOf(fighters)} ${fighters.length === 1 ? one : many}`;
