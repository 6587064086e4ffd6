import { defaultFightTables } from './fight-tables';
import type { Ruleset } from '../model/ruleset';
import { traitsFrom, type Traits } from '../model/vocabulary';
import { defaultSkills } from './skills';
import { defaultTradeTables } from './trade-tables';
import { defaultWorkTables } from './work-tables';
import { defaultLifeTables } from './life-tables';

const bonus = (bonuses: Partial<Traits>) => traitsFrom((trait) => bonuses[trait] ?? 0);
const breeds = (...names: string[]) => names.map((name) => ({ name, barred: false }));

const smallDog = {
  size: 'S',
  ac: 7,
  thac0: 19,
  hitDice: 1,
  hitBonus: 1,
  move: 15,
  morale: 7,
  bite: '1d4',
  price: 17,
} as const;

const workingOrders = (): Ruleset['orders']['hunting'] => ({
  handler: { obeys: [4, 6], wrong: [1, 2] },
  owner: { obeys: [1, 2], wrong: [2, 6] },
});

// prettier-ignore
const modifiers = [
  { trainingEighths: 10, toHit: -1, damage: -2, ac: 1, hp: -1 },
  { trainingEighths: 9, toHit: -1, damage: -1, ac: 0, hp: -1 },
  { trainingEighths: 8, toHit: 0, damage: 0, ac: 0, hp: 0 },
  { trainingEighths: 8, toHit: 0, damage: 0, ac: 0, hp: 0 },
  { trainingEighths: 8, toHit: 0, damage: 0, ac: 0, hp: 0 },
  { trainingEighths: 7, toHit: 0, damage: 0, ac: 0, hp: 0 },
  { trainingEighths: 6, toHit: 0, damage: 1, ac: 0, hp: 1 },
  { trainingEighths: 6, toHit: 1, damage: 2, ac: 0, hp: 1 },
  { trainingEighths: 5, toHit: 1, damage: 3, ac: -1, hp: 2 },
  { trainingEighths: 4, toHit: 2, damage: 4, ac: -2, hp: 3 },
];

type Reactions = Ruleset['reactions']['friendly'];
const reactions = (highest: Partial<Record<Reactions[number]['reaction'], number>>) =>
  Object.entries(highest).map(([reaction, upTo]) => ({ upTo, reaction })) as Reactions;

export const defaultRuleset: Ruleset = {
  house: {
    edition: '2e',
    ascendingAc: false,
    damageTrait: 'aggressiveness',
    nerveRoll: 'trait',
    generousGame: false,
    dicePerDog: false,
    deathsDoor: false,
    weekDays: 7,
    monthDays: 30,
    purebredMultiple: 2,
  },
  types: {
    tracking: {
      shortest: 3,
      tallest: 7,
      bonus: bonus({ intelligence: 1 }),
      bornWith: ['tracking'],
      suggestedRole: 'bloodhound',
      breeds: breeds('Bloodhound', 'Basenji', 'Wolfhound', 'Beagle'),
    },
    hunting: {
      shortest: 5,
      tallest: 7,
      bonus: bonus({ loyalty: 1 }),
      bornWith: ['water-skills', 'retrieve'],
      suggestedRole: 'hunting',
      breeds: breeds('Golden Retriever', 'Labrador Retriever', 'Pointer', 'Brittany', 'Irish Setter'),
    },
    working: {
      shortest: 4,
      tallest: 7,
      bonus: bonus({ intelligence: 2, strength: 1 }),
      bornWith: [],
      suggestedRole: 'guard',
      breeds: breeds('German Shepherd', 'Old English Sheepdog', 'Collie', 'Shetland Sheepdog'),
    },
    war: {
      shortest: 6,
      tallest: 9,
      bonus: bonus({ strength: 2, aggressiveness: 1 }),
      bornWith: [],
      suggestedRole: 'war',
      breeds: breeds('Great Dane', 'Mastiff', 'Rottweiler', 'Saint Bernard'),
    },
    companion: {
      shortest: 2,
      tallest: 7,
      bonus: bonus({ loyalty: 2 }),
      bornWith: [],
      suggestedRole: 'none',
      breeds: breeds('Bulldog', 'Chow Chow', 'Dalmatian', 'Poodle'),
    },
    mongrel: { shortest: 2, tallest: 9, bonus: bonus({}), bornWith: [], suggestedRole: 'none', breeds: [] },
  },
  roles: {
    war: {
      size: 'M',
      ac: 6,
      thac0: 19,
      hitDice: 2,
      hitBonus: 2,
      move: 12,
      morale: 10,
      bite: '2d4',
      price: 20,
      dogsPerHandler: 2,
    },
    guard: { ...smallDog, size: 'M', morale: 8, bite: '1d6', price: 25, dogsPerHandler: 4 },
    bloodhound: { ...smallDog, dogsPerHandler: 4 },
    hunting: { ...smallDog, dogsPerHandler: 8 },
    sled: { ...smallDog, dogsPerHandler: 8 },
    none: { ...smallDog, dogsPerHandler: 0 },
  },
  modifiers,
  loyaltyBonus: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20],
  reactions: {
    friendly: reactions({ friendly: 7, indifferent: 11, cautious: 15, threatening: 18, hostile: 20 }),
    indifferent: reactions({ friendly: 6, indifferent: 11, cautious: 14, threatening: 18, hostile: 20 }),
    threatening: reactions({ friendly: 3, cautious: 9, threatening: 15, hostile: 20 }),
    hostile: reactions({ flight: 5, cautious: 8, threatening: 12, hostile: 20 }),
  },
  complexities: {
    basic: { baseTime: '1d6+6', unit: 'days', load: 1 },
    intermediate: { baseTime: '2d3', unit: 'weeks', load: 2 },
    advanced: { baseTime: '1d4+4', unit: 'weeks', load: 4 },
    complex: { baseTime: '1d4+7', unit: 'weeks', load: 4 },
  },
  skills: defaultSkills,
  orders: {
    war: { handler: { obeys: null, wrong: null }, owner: null },
    guard: { handler: { obeys: [1, 5], wrong: [1, 1] }, owner: { obeys: [1, 4], wrong: [4, 6] } },
    bloodhound: workingOrders(),
    hunting: workingOrders(),
    sled: workingOrders(),
    none: { handler: null, owner: { obeys: [1, 2], wrong: [2, 6] } },
  },
  ...defaultFightTables,
  ...defaultTradeTables,
  ...defaultWorkTables,
  ...defaultLifeTables,
};
