import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { newUid } from '../model/uid';
import {
  sexIds,
  traitsFrom,
  typeIds,
  type DogType,
  type Role,
  type Schooling,
  type Sex,
  type Traits,
} from '../model/vocabulary';
import type { Chance } from '../play/play';
import type { NamedSkill } from '../ruleset/find-skill';
import { capitalised } from '../words';
import { pickBreed, typeOfBreed } from './breeds';
import { fitHitDice, rollMissingHitDice } from './hit-dice';
import { describeLooks, pickHeight, pickQuarry } from './looks';
import { clampScore } from './modifiers';
import { isBornRevealed } from './reveal';
import { school } from './schooling';
import { markKnown, setInbornSkills } from './skills';
import { suggestTemperament } from './temperament';
import { copyOf } from '../play/state';
import { pickAge, setAge } from './age';
import { traitBonus } from './traits';

/** What is usually left to the app, or set later on the sheet. */
export interface DogDetails extends Partial<
  Pick<
    Dog,
    | 'status'
    | 'duty'
    | 'hands'
    | 'shipping'
    | 'quarry'
    | 'temperament'
    | 'overrides'
    | 'build'
    | 'gear'
    | 'beast'
  >
> {
  /** The ids of those of its type's inborn skills that it does not have. */
  lacks?: string[];
  schooling?: Schooling;
  /** Null for none. */
  sex?: Sex | null;
  /** In days, or null for a dog that does not age. Left out, it is an adult's. */
  age?: number | null;
}

/** What is known of a new dog. The rest is rolled. */
export interface DogSpec extends DogDetails {
  name: string;
  type?: DogType;
  breed?: string;
  role?: Role;
  /** Final scores, the type's bonus included. */
  traits?: Partial<Traits>;
  hp?: number;
  /** For a dog whose dice have been rolled already. */
  rolls?: Traits;
  hitDice?: number[];
  skills?: NamedSkill[];
  description?: string;
  notes?: string;
  masterId?: Id | null;
  /** Whoever is to handle it, if it has no master. */
  handlerId?: Id | null;
  bought?: boolean;
  revealed?: boolean;
}

/** The types that are bred for a role. Where none is, a working dog or a mongrel does the job. */
export function typesFor(role: Role, { campaign }: Chance): DogType[] {
  const suited = typeIds.filter((type) => campaign.ruleset.types[type].suggestedRole === role);
  return suited.length ? suited : ['working', 'mongrel'];
}

function typeOf(chance: Chance, { type, breed, role, beast }: DogSpec): DogType {
  if (beast) return 'mongrel';
  if (type) return type;
  if (breed) return typeOfBreed(breed, chance.campaign.ruleset) ?? 'mongrel';
  return chance.pick(role ? typesFor(role, chance) : typeIds);
}

/** A whole dog, which is not yet in the campaign. */
export function rollDog(chance: Chance, spec: DogSpec, id: Id): Dog {
  const { campaign } = chance;
  const { ruleset, info } = campaign;
  const type = typeOf(chance, spec);
  const { beast } = spec;
  const bonus = traitsFrom((trait) => traitBonus({ type, beast }, trait, ruleset));
  const role = spec.role ?? (beast ? 'none' : ruleset.types[type].suggestedRole);
  const rolls = traitsFrom((trait) => {
    const typed = spec.traits?.[trait];
    if (typed !== undefined) return typed - bonus[trait];
    return spec.rolls?.[trait] ?? chance.roll(10, capitalised(trait));
  });
  const traits = traitsFrom((trait) => clampScore(rolls[trait] + bonus[trait]));
  const bred = { type, beast, breed: beast ? '' : (spec.breed ?? pickBreed(chance, type)) };
  const dog: Dog = {
    id,
    uid: newUid(campaign, id, [spec.name, type, spec.breed, role, traits]),
    name: spec.name,
    revealed: spec.revealed ?? isBornRevealed(campaign, spec.masterId ?? null, spec.handlerId ?? null),
    status: spec.status ?? 'active',
    statusDay: info.day,
    type,
    breed: bred.breed,
    role,
    hands: spec.hands ?? pickHeight(chance, bred),
    quarry: spec.quarry ?? (role === 'hunting' ? pickQuarry(chance) : ''),
    shipping: spec.shipping ?? 0,
    rolls,
    traits,
    hitDice: [...(spec.hitDice ?? [])],
    wounds: 0,
    effects: [],
    overrides: { ...spec.overrides },
    description: spec.description ?? describeLooks(chance, bred),
    temperament: spec.temperament ?? suggestTemperament(traits, beast),
    gear: [...(spec.gear ?? [])],
    skills: [],
    slotsForfeited: false,
    lessons: [],
    duty: spec.duty ?? 'none',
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
  };
  if (spec.build) dog.build = spec.build;
  if (beast) dog.beast = copyOf(beast);
  if (spec.sex !== null) dog.sex = spec.sex ?? chance.pick(sexIds);
  setAge(chance, dog, spec.age === undefined ? pickAge(chance, dog, 'adult') : spec.age);
  if (spec.hp === undefined) rollMissingHitDice(chance, dog);
  else fitHitDice(dog, spec.hp, ruleset);
  setInbornSkills(dog, ruleset);
  dog.skills = dog.skills.filter(({ skillId }) => !spec.lacks?.includes(skillId ?? ''));
  for (const skill of spec.skills ?? []) markKnown(dog, skill, ruleset);
  school(dog, spec.schooling ?? 'green', ruleset);
  return dog;
}
