import { missileWeapons } from '../foes/stock';
import { attackOf } from '../model/ordinary';
import { createDog } from '../kennel/new-dog';
import { createPerson } from '../kennel/people';
import { setStanding } from '../kennel/relations';
import { traitIds, traitsFrom, YEAR_DAYS } from '../model/vocabulary';
import type { Play } from '../play/play';

const scores = (...values: number[]) => traitsFrom((trait) => values[traitIds.indexOf(trait)] ?? 5);
const known = (...skillIds: string[]) => skillIds.map((skillId) => ({ skillId, detail: '' }));

export type Cast = ReturnType<typeof sampleKennel>;

export function sampleKennel(play: Play) {
  const hild = createPerson(play, {
    name: 'Hild',
    charisma: 14,
    wisdom: 11,
    handles: ['war'],
    ac: 4,
    hp: 22,
    class: 'fighter',
    level: 3,
    attacks: [attackOf('1d8+1', { name: 'sword' })],
  });
  const odo = createPerson(play, {
    name: 'Odo',
    kind: 'hireling',
    charisma: 9,
    wisdom: 13,
    handles: ['guard'],
    animalHandling: true,
    ac: 8,
    hp: 6,
  });
  const wren = createPerson(play, {
    name: 'Wren',
    charisma: 15,
    wisdom: 15,
    handles: ['hunting'],
    animalTraining: true,
    animalLore: true,
    ac: 6,
    hp: 17,
    class: 'ranger',
    level: 3,
    attacks: [attackOf('1d8', { name: 'sword' }), missileWeapons.bow],
  });
  const anselme = createPerson(play, {
    name: 'Frère Anselme',
    charisma: 12,
    wisdom: 16,
    animalLore: true,
    ac: 5,
    hp: 14,
    class: 'cleric',
    level: 3,
    attacks: [attackOf('1d6+1', { name: 'mace' })],
  });
  const party = [hild, odo, wren, anselme];
  const inn = play.add('places', (id) => ({ id, name: 'The Drover’s Rest' }));

  const brutus = createDog(play, {
    name: 'Brutus',
    sex: 'male',
    age: 5 * YEAR_DAYS + 122,
    breed: 'Mastiff',
    masterId: hild.id,
    traits: scores(4, 6, 10, 10),
    hp: 16,
    skills: known('come', 'attack', 'resist-instinct'),
    description: 'A brindled wall of a dog, seamed with old scars.',
    notes: 'Will not go near a goose.',
  });
  const gorse = createDog(play, {
    name: 'Gorse',
    sex: 'female',
    age: 3 * YEAR_DAYS + 105,
    breed: 'Rottweiler',
    masterId: hild.id,
    traits: scores(8, 3, 8, 8),
    hp: 12,
    skills: known('come', 'hold'),
    description: 'Black and rust, with a level stare and a chewed collar.',
  });
  const sentry = createDog(play, {
    name: 'Sentry',
    sex: 'female',
    age: 4 * YEAR_DAYS + 122,
    breed: 'German Shepherd',
    masterId: odo.id,
    traits: scores(9, 8, 6, 7),
    hp: 7,
    skills: known('stay', 'alarm', 'silence', 'guard'),
    description: 'Lean and watchful; sleeps with one ear standing.',
  });
  const scrap = createDog(play, {
    name: 'Scrap',
    sex: 'male',
    age: 2 * YEAR_DAYS + 105,
    type: 'mongrel',
    role: 'guard',
    masterId: odo.id,
    traits: scores(5, 9, 4, 3),
    hp: 5,
    skills: known('speak', 'protect'),
    description: 'Knee-high, mud-coloured and sure that it is a wolf.',
  });
  const biscuit = createDog(play, {
    name: 'Biscuit',
    sex: 'female',
    age: 3 * YEAR_DAYS + 139,
    breed: 'Labrador Retriever',
    masterId: wren.id,
    traits: scores(6, 10, 2, 5),
    hp: 5,
    skills: known('heel', 'rescue'),
    description: 'Butter-yellow, hopeful and seldom dry.',
  });
  const dirge = createDog(play, {
    name: 'Dirge',
    sex: 'male',
    age: 6 * YEAR_DAYS + 105,
    breed: 'Bloodhound',
    masterId: anselme.id,
    traits: scores(10, 5, 3, 2),
    hp: 7,
    skills: known('come', 'house-skills'),
    description: 'A long sad face, mostly ears.',
  });

  for (const dog of [brutus, gorse, sentry, scrap, biscuit, dirge]) {
    for (const person of party.filter(({ id }) => id !== dog.masterId))
      setStanding(dog, person.id, dog === gorse ? 'friend' : 'pack');
    if (dog !== gorse) dog.ownerIds = party.map(({ id }) => id);
  }
  Object.assign(sentry, { duty: 'guard', placeIds: [inn.id] });
  Object.assign(scrap, { duty: 'protect', wardId: odo.id });
  Object.assign(gorse, {
    ownAlpha: true,
    deserting: true,
    mistreatment: [{ day: -210, text: 'Beaten and starved by its last owner.' }],
  });
  biscuit.quarry = 'waterfowl';
  biscuit.memories.push({
    id: play.newId(),
    day: -45,
    text: 'Nearly drowned at the ford.',
    tags: ['water'],
    public: true,
  });
  brutus.memories.push({
    id: play.newId(),
    day: -120,
    text: 'Stood over Hild all night when she fell at the mill.',
    tags: ['night'],
    public: true,
  });
  dirge.memories.push({
    id: play.newId(),
    day: -16,
    text: 'Knows the scent of the bandit chief.',
    tags: ['bandits'],
    public: false,
  });

  return { hild, odo, wren, anselme, inn, brutus, gorse, sentry, scrap, biscuit, dirge };
}
