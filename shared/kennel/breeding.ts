import { faces } from '../dice/notation';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import {
  roleNames,
  traitIds,
  traitsFrom,
  typeIds,
  type DogType,
  type Role,
  type Trait,
  type Traits,
} from '../model/vocabulary';
import type { Play } from '../play/play';
import { capitalised, folded } from '../words';
import { describeLooks, pickQuarry } from './looks';
import { settleWithMaster } from './relations';
import { markKnown, setInbornSkills, type NamedSkill } from './skills';
import { clampScore, hitPointBonus, rolledHp } from './stats';
import { suggestTemperament } from './temperament';

/** What is known of a new dog. The rest is rolled. */
export interface DogSpec {
  name: string;
  type?: DogType;
  breed?: string;
  role?: Role;
  /** Final scores, the type's bonus included. */
  traits?: Partial<Traits>;
  hp?: number;
  skills?: NamedSkill[];
  description?: string;
  notes?: string;
  masterId?: Id | null;
  bought?: boolean;
  shipping?: number;
}

export const openBreeds = (type: DogType, ruleset: Ruleset): string[] =>
  ruleset.types[type].breeds.filter(({ barred }) => !barred).map(({ name }) => name);

export function typeOfBreed(breed: string, ruleset: Ruleset): DogType | undefined {
  const wanted = folded(breed);
  return typeIds.find((type) => ruleset.types[type].breeds.some(({ name }) => folded(name) === wanted));
}

/** "Mastiff", "Mongrel", or "War type" where no breed is named. */
export const breedLabel = ({ type, breed }: Pick<Dog, 'type' | 'breed'>): string =>
  breed || (type === 'mongrel' ? 'Mongrel' : `${capitalised(type)} type`);

export const hasGame = (role: Role): boolean => role === 'hunting' || role === 'sled';

/** For a given role, a type that suits it, if one does. */
function pickType(play: Play, role?: Role): DogType {
  const suited = typeIds.filter((type) => play.campaign.ruleset.types[type].suggestedRole === role);
  return play.pick(suited.length ? suited : typeIds);
}

function pickBreed(play: Play, type: DogType): string {
  const breeds = openBreeds(type, play.campaign.ruleset);
  return breeds.length ? play.pick(breeds) : '';
}

function pickHeight(play: Play, type: DogType): number {
  const { shortest, tallest } = play.campaign.ruleset.types[type];
  const height = () => play.pick(faces(shortest, tallest));
  return type === 'tracking' ? Math.round((height() + height() + height()) / 3) : height();
}

export function createDog(play: Play, spec: DogSpec): Dog {
  const { ruleset, info } = play.campaign;
  const type =
    spec.type ?? (spec.breed ? (typeOfBreed(spec.breed, ruleset) ?? 'mongrel') : pickType(play, spec.role));
  const { bonus, suggestedRole } = ruleset.types[type];
  const role = spec.role ?? suggestedRole;
  const rolls = traitsFrom((trait) => {
    const typed = spec.traits?.[trait];
    return typed === undefined ? play.roll(10, capitalised(trait)) : typed - bonus[trait];
  });
  const traits = traitsFrom((trait) => clampScore(rolls[trait] + bonus[trait]));
  const dog = play.add('dogs', (id) => ({
    id,
    uid: `${info.id}:${id}`,
    name: spec.name,
    status: 'active',
    statusDay: info.day,
    type,
    breed: spec.breed ?? pickBreed(play, type),
    role,
    hands: pickHeight(play, type),
    quarry: role === 'hunting' ? pickQuarry(play) : '',
    shipping: spec.shipping ?? 0,
    rolls,
    traits,
    hitDice: [],
    wounds: 0,
    overrides: {},
    description: spec.description ?? describeLooks(play, type),
    temperament: suggestTemperament(traits),
    skills: [],
    slotsForfeited: false,
    lessons: [],
    duty: 'none',
    wardId: null,
    bought: spec.bought ?? false,
    masterId: spec.masterId ?? null,
    alphaId: null,
    ownerIds: [],
    placeIds: [],
    standing: {},
    clocks: [],
    memories: [],
    notes: spec.notes ?? '',
    mistreatment: [],
    deserting: false,
    ownAlpha: false,
    falsePedigree: '',
  }));
  if (spec.hp === undefined) rollMissingHitDice(play, dog);
  else fitHitDice(dog, spec.hp, ruleset);
  setInbornSkills(dog, ruleset);
  for (const skill of spec.skills ?? []) markKnown(dog, skill, ruleset);
  if (!dog.bought) settleWithMaster(play, dog);
  const scores = traitIds.map((trait) => traits[trait]).join('/');
  play.log({
    text: `${dog.name} joins the kennel: ${breedLabel(dog)}, ${roleNames[role]}, traits ${scores}.`,
    rule: 'traits',
    dogId: dog.id,
  });
  return dog;
}

/** A die is rolled once, the first time it is needed. Returns whether any was. */
export function rollMissingHitDice(play: Play, dog: Dog): boolean {
  const missing = play.campaign.ruleset.roles[dog.role].hitDice - dog.hitDice.length;
  for (let die = 0; die < missing; die++) dog.hitDice.push(play.roll(8, 'Hit die'));
  return missing > 0;
}

/** Finds hit dice that give a typed total, so that it follows later changes. One out of their reach is an override. */
function fitHitDice(dog: Dog, hp: number, ruleset: Ruleset): void {
  const count = ruleset.roles[dog.role].hitDice;
  const total = Math.min(count * 8, Math.max(count, hp - hitPointBonus(dog, ruleset)));
  dog.hitDice = faces(0, count - 1).map((die) => Math.floor((total + die) / count));
  if (rolledHp(dog, ruleset) !== hp) dog.overrides.hp = hp;
}

/** A temperament that the GM has not touched follows the traits. */
function setTraits(dog: Dog, traits: Traits): void {
  if (dog.temperament === suggestTemperament(dog.traits)) dog.temperament = suggestTemperament(traits);
  dog.traits = traits;
}

export function setTraitRoll(dog: Dog, trait: Trait, roll: number, ruleset: Ruleset): void {
  dog.rolls[trait] = roll;
  setTraits(dog, { ...dog.traits, [trait]: clampScore(roll + ruleset.types[dog.type].bonus[trait]) });
}

export function changeType(play: Play, dog: Dog, type: DogType): void {
  if (type === dog.type) return;
  const { ruleset } = play.campaign;
  const { bonus, shortest, tallest } = ruleset.types[type];
  dog.type = type;
  dog.breed = pickBreed(play, type);
  dog.hands = Math.min(tallest, Math.max(shortest, dog.hands));
  setTraits(
    dog,
    traitsFrom((trait) => clampScore(dog.rolls[trait] + bonus[trait])),
  );
  setInbornSkills(dog, ruleset);
}
