// What the players may see of each field. A field that is added to a schema does not compile until it is listed here.
import type { PartName, Row, TableName } from './campaign';
import { allShown, secret, shown, type Allies, type Classified, type Secret } from './classify';
import type { Clock } from './clock';
import type { Dog } from './dog';
import type { Effect } from './effect';
import type { Id } from './fields';
import type { Entry, Roll } from './journal';
import type { Journey } from './journey';
import { isKnownPerson } from './known';
import type { Lesson } from './lesson';
import { ordinaryFigures } from './ordinary';
import type { Person } from './person';
import type { Band, Member, Scene } from './scene';
import type { Mark } from './scene-vocabulary';
import type { Figures } from './stat-block';
import { workSecrecy } from './work-secrecy';
import type { Forebear, Litter } from './life';

export const lessonSecrecy: Classified<Lesson> = {
  // prettier-ignore
  fields: {
    id: shown, skillId: shown, detail: shown, trainerId: shown, state: shown,
    acquired: shown, slots: shown, forfeits: shown, excused: shown,
    // A second try takes as long as the first did.
    daysSoFar: secret(0, ({ state }) => state !== 'failed'),
    secret: secret(null),
  },
};

export const clockSecrecy: Classified<Clock> = {
  // prettier-ignore
  fields: {
    kind: shown, id: shown, batch: shown, workerId: shown, personId: shown, placeId: shown,
    role: shown, goal: shown, from: shown, daysSoFar: shown, weekDays: shown, monthDays: shown,
    secret: secret(null),
  },
};

const isSeen = ({ unseen }: Effect) => !unseen;

const effects: Classified<Effect> = {
  shownIf: isSeen,
  // prettier-ignore
  fields: {
    name: shown, unit: shown, since: shown, until: shown, unseen: shown,
    toHit: shown, damage: shown, ac: shown, saves: shown, morale: shown, move: shown, eachRound: shown, heals: shown,
    cannotAct: shown, helpless: shown, endsOnDamage: shown, changesSide: shown, noHealing: shown,
  },
};

/** Every figure is a secret, with an ordinary person's in its place, unless the players know whose they are. */
const secretFigures = <Row>(unless: (row: Row, allies: Allies) => boolean) =>
  Object.fromEntries(
    Object.entries(ordinaryFigures()).map(([field, value]) => [field, secret(value, unless)]),
  ) as {
    [Field in keyof Figures]: Secret<Figures[Field], Row>;
  };

const forebears: Classified<Forebear> = {
  fields: { place: shown, uid: shown, name: shown, breed: shown, known: shown },
  shownIf: ({ known }) => known,
};

const isSireKnown = ({ pedigree }: Litter) => pedigree.some(({ place, known }) => place === 1 && known);

/** Which dogs the players know at all is `isKnownDog`. */
const dogs: Classified<Dog> = {
  // prettier-ignore
  fields: {
    id: shown, uid: shown, name: shown, revealed: shown, status: shown, statusDay: shown,
    type: shown, breed: shown, role: shown, hands: shown, quarry: shown, shipping: shown,
    rolls: allShown, traits: allShown, overrides: allShown, hitDice: shown, wounds: shown,
    description: shown, temperament: shown, slotsForfeited: shown, duty: shown, printed: shown,
    bought: shown, masterId: shown, alphaId: shown, wardId: shown, ownerIds: shown, placeIds: shown,
    standing: allShown, build: shown, portrait: shown, gear: allShown,
    sex: shown, born: shown, stage: shown, lastLitter: shown, beast: allShown, turnedOnIds: shown,
    span: secret(undefined),
    pedigree: forebears,
    litter: { fields: { due: shown, pedigree: forebears, sire: secret(null, isSireKnown) } },
    skills: { fields: { skillId: shown, detail: shown, kind: shown, slots: shown } },
    effects: { standIn: (dog) => dog.effects.filter(isSeen) },
    lessons: lessonSecrecy,
    clocks: clockSecrecy,
    memories: {
      fields: { id: shown, day: shown, text: shown, tags: shown, public: shown },
      shownIf: (memory) => memory.public,
    },
    notes: secret(''),
    mistreatment: secret([]),
    deserting: secret(false),
    ownAlpha: secret(false),
    falsePedigree: secret(''),
  },
};

/** The players get this much of anyone whom they know, or whom one of their dogs is tied to. */
const people: Classified<Person> = {
  // prettier-ignore
  fields: {
    id: shown, uid: shown, name: shown, kind: shown, party: shown, revealed: shown, dead: shown,
    charisma: shown, wisdom: shown, loyaltyBonus: shown, handles: shown,
    animalTraining: shown, animalLore: shown, animalHandling: shown,
    ...secretFigures(isKnownPerson), hp: secret(6, isKnownPerson), wounds: secret(0, isKnownPerson),
    effects: { standIn: (person) => (isKnownPerson(person) ? person.effects.filter(isSeen) : []) },
    notes: secret(''),
  },
};

const isAlly = ({ id, of }: Pick<Member, 'id' | 'of'>, allies: Allies) => allies.has(of?.band ?? id);
const isOfAllies = ({ band }: { band: Id }, allies: Allies) => allies.has(band);

/** No creature has this Charisma, so it marks a band whose figures are stand-ins. */
export const NO_FIGURES = 0;

export const bandSecrecy: Classified<Band> = {
  fields: {
    id: shown,
    name: shown,
    ...secretFigures<Band>(isAlly),
    notes: secret(''),
    charisma: secret(NO_FIGURES, isAlly),
    role: secret(null, isAlly),
    commanderId: secret(null, isAlly),
    commanderIs: secret('handler', isAlly),
  },
};

/** The other marks would tell that a foe is a dog, and of what role. */
const OUTWARD: Mark[] = [
  'asleep',
  'engaged',
  'distant',
  'fled',
  'acted',
  'lastBlow',
  'broken',
  'surrendered',
];

function outwardMarks({ marks = [] }: Member): Mark[] | undefined {
  const outward = marks.filter((mark) => OUTWARD.includes(mark));
  return outward.length ? outward : undefined;
}

export const memberSecrecy: Classified<Member> = {
  shownIf: ({ marks }) => !marks?.includes('hidden'),
  // prettier-ignore
  fields: {
    id: shown, side: shown, target: shown, heldBy: shown, range: shown, effects,
    threats: {
      fields: {
        name: shown, save: shown, modifier: shown, failed: shown,
        effect: secret(''), damage: secret(null), onPass: secret('none'), deadly: secret(false), oneIn: secret(1), level: secret(1),
      },
    },
    marks: { standIn: outwardMarks, unless: isAlly },
    of: {
      fields: {
        band: shown,
        number: shown,
        // Anyone can see whether a foe is standing.
        hp: secret(1, isOfAllies),
        wounds: { standIn: ({ hp, wounds }) => Number(wounds >= hp), unless: isOfAllies },
      },
    },
    nerve: secret(undefined, isAlly),
    owner: secret(undefined, isAlly),
    commands: secret(undefined, isAlly),
    handler: secret(undefined, isAlly), deeds: secret(undefined, isAlly),
  },
};

const scenes: Classified<Scene> = {
  shownIf: ({ stage }) => stage !== 'prepared',
  // prettier-ignore
  fields: {
    id: shown, name: shown, tags: shown, sneaking: shown, autoParty: shown, stage: shown, take: shown,
    round: shown, surprised: shown, turns: shown, initiative: allShown, result: allShown, autoName: shown,
    work: workSecrecy,
    bands: bandSecrecy,
members: memberSecrecy,
    notes: secret(''),
    placeId: secret(null),
    stealth: secret(0),
    opening: secret([]),
  },
};

/** `knownJourney` also takes out those whom the players do not know, and what follows a secret halt. */
const journey: Classified<Journey> = {
  fields: {
    behindIds: shown,
    aloneIds: shown,
    left: { fields: { pace: shown, days: shown, hours: shown, behindIds: shown, aloneIds: shown } },
    haltIsSecret: secret(false),
  },
};

/** Dice that foretell nothing. A file is given dice of its own when it is imported. */
export const BLANK_DICE = [1, 0, 0, 0];

/** No campaign's ids run past this, which keeps them short enough for the store's keys. */
export const HIGHEST_ID = 1e9;

export const secrecy: { [Name in TableName | PartName]: Classified<Row<Name>> } = {
  dogs,
  people,
  scenes,
  teams: {
    fields: { id: shown, name: shown, role: shown, handlerId: shown, dogIds: shown, precedence: shown },
  },
  places: { fields: { id: shown, name: shown } },
  notes: { fields: { id: shown, day: shown, text: shown, public: shown }, shownIf: (note) => note.public },
  markets: {
    fields: { id: shown, name: shown, day: shown, revealed: shown, stock: dogs },
    shownIf: (market) => market.revealed,
  },
  info: { fields: { id: shown, name: shown, day: shown, sceneId: shown, journey } },
  counters: {
    fields: { nextId: secret(HIGHEST_ID), mint: shown, dice: secret(BLANK_DICE), journalPages: secret(0) },
  },
  ruleset: {
    // prettier-ignore
    fields: {
      house: allShown, types: allShown, roles: allShown, modifiers: allShown, loyaltyBonus: shown,
      reactions: allShown, complexities: allShown, skills: allShown, orders: allShown,
      classes: allShown, monsters: allShown, morale: allShown, missiles: allShown, effects: allShown,
      schooling: allShown, gear: allShown, market: allShown,
      trail: allShown, chase: allShown, hunt: allShown, sled: allShown, life: allShown, keep: allShown,
    },
  },
  calendar: {
    // prettier-ignore
    fields: {
      name: shown, months: allShown, weekdays: shown, leapRule: shown, leapEvery: shown,
      yearPrefix: shown, yearSuffix: shown, weekShift: shown, offset: shown,
      leapFrom: shown, yearNames: shown, yearNaming: shown, yearNamesFrom: shown,
      kept: allShown,
    },
  },
};

export const rollSecrecy: Classified<Roll> = {
  // prettier-ignore
  fields: {
    sides: shown, face: shown, why: shown, table: shown, goodFor: shown,
    // The faces that hit would tell a foe's AC or THAC0.
    good: secret(undefined, ({ goodFor }) => goodFor === 'players'),
  },
};

export const entrySecrecy: Classified<Entry> = {
  shownIf: ({ audience }) => audience === 'players',
  // prettier-ignore
  fields: {
    day: shown, text: shown, rule: shown, audience: shown, dogId: shown, dogIds: shown, weight: shown,
    kills: shown, sceneId: shown, take: shown,
    aside: secret(undefined),
    keep: { fields: { payer: shown, feed: shown, wages: shown, known: shown }, shownIf: ({ known }) => known },
    rolls: rollSecrecy,
  },
};
