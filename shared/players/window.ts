import { groupedBy } from '../grouped';
import { formatDate } from '../dates/dates';
import { isRealDie } from '../dice/notation';
import { effectsShown, statesOf } from '../encounter/advice';
import { singleName } from '../encounter/band-names';
import { armourOf, isStanding, namesOf, type Fight, type Fighter } from '../encounter/fight';
import { muster } from '../encounter/muster';
import { turnOrderText } from '../encounter/round';
import { blankScene, runningScene } from '../encounter/scenes';
import { shownFigure } from '../kennel/armour';
import { timeLeft } from '../kennel/lasting-effects';
import { likenessOf, type Likeness } from '../kennel/looks';
import { wholeParty } from '../kennel/party';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { isKnownPerson } from '../model/known';
import type { Person } from '../model/person';

import { personName } from '../play/state';
import { classText } from '../ruleset/figure-words';
import { lessonsUnderWayText } from '../training/progress-text';
import { capitalised } from '../words';
import { workIn } from '../encounter/scene-kind';
import { fieldOf } from '../work/field';
import { pictureOf, type WorkPicture } from '../work/pictures';
import { linesForPlayers } from './journal';
import { isStandIn } from './scene';
import { jobWords } from '../kennel/breeds';

export const PLAYER_LINES = 12;
const MOST_ALLIES = 48;
const MOST_DICE = 6;

/** One of the party: a person, a dog or a hired sword. */
export interface PlayerAlly {
  name: string;
  /** Null unless it is a dog. */
  likeness: Likeness | null;
  about: string;
  hp: number;
  maxHp: number;
  ac: number;
  states: string[];
  effects: string[];
  target: string;
  lessons: string[];
}

export interface PlayerFoes {
  name: string;
  count: number;
  /** Such as "out of reach" or "5 Magic sleep". */
  remarks: string[];
}

/** All that the player window is ever sent, apart from the portraits that it names. */
export interface PlayerView {
  campaign: string;
  date: string;
  allies: PlayerAlly[];
  moreAllies: number;
  fight: { round: number; turnOrder: string; foes: PlayerFoes[] } | null;
  work: { name: string; picture: WorkPicture } | null;
  /** Newest first. */
  lines: { text: string; weight: Entry['weight']; dice: { sides: number; face: number }[] }[];
}

function aboutOf(campaign: Campaign, { id, group }: Fighter): string {
  const [dog, person] = [campaign.dogs.get(id), campaign.people.get(id)];
  if (!dog) return person ? (person.class ? classText(person) : '') : singleName(group);
  const [master, role] = [personName(campaign, dog.masterId), jobWords(dog)];
  return master ? `${master}’s ${role}` : capitalised(role);
}

function allyView(campaign: Campaign, fight: Fight, fighter: Fighter, fighting: boolean): PlayerAlly {
  const { ruleset } = campaign;
  const dog = campaign.dogs.get(fighter.id);
  return {
    name: fighter.name,
    likeness: dog ? likenessOf(dog, ruleset) : null,
    about: aboutOf(campaign, fighter),
    hp: fighter.hp - fighter.below,
    maxHp: fighter.maxHp,
    ac: shownFigure(armourOf(fighter), ruleset),
    states: statesOf(fighter).filter((state) => state !== 'leader'),
    effects: effectsShown(fighter).map((effect) => `${effect.name} ${timeLeft(effect, fight) ?? ''}`.trim()),
    target: fighter.target?.name ?? '',
    lessons: dog && !fighting ? lessonsUnderWayText(dog, ruleset) : [],
  };
}

function foesView({ fighters }: Fight): PlayerFoes[] {
  const kinds = groupedBy(
    fighters.filter((one) => one.ownSide === 'foes' && isStanding(one)),
    ({ group }) => group,
  );
  return Array.from(kinds, ([group, foes]) => {
    const words = foes.flatMap(({ effects, distant, asleep, broken }) =>
      [
        ...effects.map(({ name }) => name),
        distant && 'out of reach',
        asleep && 'asleep',
        broken && 'broken',
      ].filter((word) => word !== false),
    );
    const remark = (word: string, many = words.filter((other) => other === word).length) =>
      many < foes.length ? `${many} ${word}` : word;
    // A plural beside one creature would tell of those still hidden.
    return {
      name: foes.length > 1 ? group : namesOf(foes),
      count: foes.length,
      remarks: [...new Set(words)].map((word) => remark(word)),
    };
  });
}

/** The party as it would stand in a fight, for when there is none. */
const atEase = (known: Campaign, ids: Id[]): Fight =>
  muster(known, blankScene(0, { name: '', members: ids.map((id) => ({ id, side: 'party' })) }));

/** People come first, each followed by their dogs. */
function inMarchingOrder(party: Fighter[]): Fighter[] {
  const leaderOf = ({ dog }: Fighter) =>
    [dog?.master, dog?.handler].find((one) => one && party.includes(one));
  const led = party.flatMap((one) =>
    one.dog ? [] : [one, ...party.filter((other) => leaderOf(other) === one)],
  );
  return [...new Set([...led, ...party])];
}

/** The lines that the window may show. A fight that was left for another is no longer news. */
export const windowLines = (known: Campaign, entries: readonly Entry[]): Entry[] =>
  linesForPlayers(known, entries).filter(
    ({ sceneId, weight }) => weight !== 'record' && (!sceneId || sceneId === known.info.sceneId),
  );

/** The picture stays for the rest of the day on which the work ends, unless another scene begins. */
function workView(known: Campaign): PlayerView['work'] {
  const scene = known.scenes.get(known.info.sceneId ?? 0);
  const work = scene && (scene.result?.day ?? known.info.day) === known.info.day && workIn(scene);
  return work ? { name: scene.name, picture: pictureOf(fieldOf(known, scene, work)) } : null;
}

/** `known` is the campaign as `forPlayers` gives it, and `entries` are the latest journal lines, newest first. */
export function playerView(known: Campaign, entries: readonly Entry[]): PlayerView {
  const scene = runningScene(known);
  const work = workView(known);
  const resting = scene
    ? []
    : wholeParty(known).filter((id) => known.dogs.has(id) || isKnownPerson(known.people.get(id) as Person));
  const fight = scene ? muster(known, scene) : atEase(known, resting.slice(0, MOST_ALLIES));
  const standIns = new Set(scene?.bands.filter(isStandIn).map(({ id }) => id));
  const party = fight.fighters.filter(
    ({ ownSide, bandId }) => ownSide === 'party' && !standIns.has(bandId ?? 0),
  );
  return {
    campaign: known.info.name,
    date: formatDate(known.calendar, known.info.day),
    allies: inMarchingOrder(party.slice(0, MOST_ALLIES)).map((ally) => allyView(known, fight, ally, !!scene)),
    moreAllies: Math.max(0, (scene ? party : resting).length - MOST_ALLIES),
    work,
    fight:
      scene && !work ? { round: fight.round, turnOrder: turnOrderText(fight), foes: foesView(fight) } : null,
    lines: windowLines(known, entries)
      .slice(0, PLAYER_LINES)
      .map(({ text, weight, rolls = [], sceneId }) => ({
        text,
        weight,
        dice:
          sceneId && rolls.length <= MOST_DICE
            ? rolls.filter(({ sides }) => isRealDie(sides)).map(({ sides, face }) => ({ sides, face }))
            : [],
      })),
  };
}
