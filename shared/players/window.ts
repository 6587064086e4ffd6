import { formatDate } from '../dates/dates';
import { statesOf } from '../encounter/advice';
import { isInReach, type Fight } from '../encounter/fight';
import { muster } from '../encounter/muster';
import { turnOrderText } from '../encounter/round';
import { shownFigure } from '../kennel/armour';
import { partyDogs } from '../kennel/party';
import { statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Entry } from '../model/journal';
import type { Scene } from '../model/scene';
import { roleNames, type DogType } from '../model/vocabulary';
import { personName } from '../play/state';
import { lessonsForPlayers } from '../training/public';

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

/** All that the player window is ever sent. Each field is copied by name, so a new secret cannot slip in. */
export interface PlayerView {
  campaign: string;
  date: string;
  dogs: PlayerDog[];
  moreDogs: number;
  fight: { round: number; order: string; foes: { name: string; count: number }[] } | null;
  /** Newest first. */
  lines: { text: string; dice: { sides: number; face: number }[] }[];
}

/** The fight under way that was played last. */
export const runningScene = ({ scenes }: Campaign): Scene | undefined =>
  [...scenes.values()].filter(({ stage }) => stage === 'fighting').sort((a, b) => b.playedAt - a.playedAt)[0];

function dogView(campaign: Campaign, dog: Dog, fight: Fight | undefined): PlayerDog {
  const { ruleset } = campaign;
  const { hp, maxHp, ac } = statsOf(dog, ruleset);
  const fighter = fight?.byId.get(dog.id);
  return {
    name: dog.name,
    type: dog.type,
    role: dog.role === 'none' ? 'dog' : roleNames[dog.role],
    master: personName(campaign, dog.masterId),
    hp,
    maxHp,
    ac: shownFigure(ac, ruleset),
    states: fighter ? statesOf(fighter) : [],
    target: fighter?.target?.name ?? '',
    lessons: fight ? [] : lessonsForPlayers(dog, ruleset),
  };
}

function fightView(fight: Fight): PlayerView['fight'] {
  const foes = new Map<string, number>();
  for (const { name, group, table } of fight.sides.foes.filter(isInReach)) {
    const shown = table === 'people' ? name : group;
    foes.set(shown, (foes.get(shown) ?? 0) + 1);
  }
  return {
    round: fight.round,
    order: turnOrderText(fight),
    foes: Array.from(foes, ([name, count]) => ({ name, count })),
  };
}

/** `entries` are the latest journal lines, newest first, secret or not. */
export function playerView(campaign: Campaign, entries: readonly Entry[]): PlayerView {
  const scene = runningScene(campaign);
  const fight = scene && muster(campaign, scene);
  const dogs = fight
    ? fight.sides.party.flatMap(({ id }) => campaign.dogs.get(id) ?? [])
    : partyDogs(campaign);
  return {
    campaign: campaign.info.name,
    date: formatDate(campaign.calendar, campaign.info.day),
    dogs: dogs.slice(0, MOST_DOGS).map((dog) => dogView(campaign, dog, fight)),
    moreDogs: Math.max(0, dogs.length - MOST_DOGS),
    fight: fight ? fightView(fight) : null,
    lines: entries
      .filter(({ secret }) => !secret)
      .slice(0, PLAYER_LINES)
      .map(({ text, rolls = [], sceneId }) => ({
        text,
        // Outside a fight, a line's dice may be a foe's hit dice or the length of a lesson.
        dice: sceneId && rolls.length <= MOST_DICE ? rolls.map(({ sides, face }) => ({ sides, face })) : [],
      })),
  };
}
