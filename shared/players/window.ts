import { formatDate } from '../dates/dates';
import { statesOf } from '../encounter/advice';
import { isStanding, type Fight } from '../encounter/fight';
import { muster } from '../encounter/muster';
import { turnOrderText } from '../encounter/round';
import { runningScene } from '../encounter/scenes';
import { shownFigure } from '../kennel/armour';
import { partyDogs } from '../kennel/party';
import { statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Entry } from '../model/journal';
import { roleNames, type DogType } from '../model/vocabulary';
import { personName } from '../play/state';
import { lessonsUnderWayText } from '../training/progress-text';
import { linesForPlayers } from './journal';

export const PLAYER_LINES = 12;
const MOST_DOGS = 12;
const MOST_DICE = 6;

export interface PlayerDog {
  name: string;
  type: DogType;
  role: string;
  master: string;
  hp: number;
  maxHp: number;
  ac: number;
  states: string[];
  target: string;
  lessons: string[];
}

/** All that the player window is ever sent. */
export interface PlayerView {
  campaign: string;
  date: string;
  dogs: PlayerDog[];
  moreDogs: number;
  fight: {
    round: number;
    turnOrder: string;
    foes: { name: string; count: number; distant: boolean }[];
  } | null;
  /** Newest first. */
  lines: { text: string; dice: { sides: number; face: number }[] }[];
}

function dogView(campaign: Campaign, dog: Dog, fight: Fight | undefined): PlayerDog {
  const { ruleset } = campaign;
  const { hp, maxHp, ac } = statsOf(dog, ruleset);
  const fighter = fight?.byId.get(dog.id);
  return {
    name: fighter?.name ?? dog.name,
    type: dog.type,
    role: dog.role === 'none' ? 'dog' : roleNames[dog.role],
    master: personName(campaign, dog.masterId),
    hp,
    maxHp,
    ac: shownFigure(ac, ruleset),
    states: fighter ? statesOf(fighter) : [],
    target: fighter?.target?.name ?? '',
    lessons: fight ? [] : lessonsUnderWayText(dog, ruleset),
  };
}

function fightView(fight: Fight): PlayerView['fight'] {
  const foes = new Map<string, { name: string; count: number; distant: boolean }>();
  for (const { name, group, distant } of fight.sides.foes.filter(isStanding)) {
    const key = `${distant} ${group}`;
    const count = (foes.get(key)?.count ?? 0) + 1;
    // A plural beside one creature would tell of those still hidden.
    foes.set(key, { name: count > 1 ? group : name, distant, count });
  }
  return { round: fight.round, turnOrder: turnOrderText(fight), foes: [...foes.values()] };
}

/** The lines that the window may show. A fight that was left for another is no longer news. */
export const windowLines = (known: Campaign, entries: readonly Entry[]): Entry[] =>
  linesForPlayers(known, entries).filter(({ sceneId }) => !sceneId || sceneId === known.info.sceneId);

/** `known` is the campaign as `forPlayers` gives it, and `entries` are the latest journal lines, newest first. */
export function playerView(known: Campaign, entries: readonly Entry[]): PlayerView {
  const scene = runningScene(known);
  const fight = scene && muster(known, scene);
  const dogs = fight
    ? fight.sides.party.flatMap(({ id, table }) => (table === 'dogs' && known.dogs.get(id)) || [])
    : partyDogs(known);
  return {
    campaign: known.info.name,
    date: formatDate(known.calendar, known.info.day),
    dogs: dogs.slice(0, MOST_DOGS).map((dog) => dogView(known, dog, fight)),
    moreDogs: Math.max(0, dogs.length - MOST_DOGS),
    fight: fight ? fightView(fight) : null,
    lines: windowLines(known, entries)
      .slice(0, PLAYER_LINES)
      .map(({ text, rolls = [], sceneId }) => ({
        text,
        dice: sceneId && rolls.length <= MOST_DICE ? rolls.map(({ sides, face }) => ({ sides, face })) : [],
      })),
  };
}
