import { onRecord } from '../model/known';
import { isBornRevealed } from './reveal';
import { faces } from '../dice/notation';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { newUid } from '../model/uid';
import {
  roleNames,
  traitIds,
  traitsFrom,
  typeIds,
  type DogType,
  type Role,
  type Traits,
} from '../model/vocabulary';
import type { Play } from '../play/play';
import type { NamedSkill } from '../ruleset/find-skill';
import { capitalised } from '../words';
import { breedLabel, pickBreed, typeOfBreed } from './breeds';
import { fitHitDice, rollMissingHitDice } from './hit-dice';
import { describeLooks, pickQuarry } from './looks';
import { clampScore } from './modifiers';
import { settleWithMaster } from './relations';
import { markKnown, setInbornSkills } from './skills';
import { suggestTemperament } from './temperament';

/** What is usually left to the app, or set later on the sheet. */
export interface DogDetails extends Partial<
  Pick<Dog, 'status' | 'duty' | 'hands' | 'shipping' | 'quarry' | 'temperament' | 'overrides'>
> {
  /** The ids of those of its type's inborn skills that it does not have. */
  lacks?: string[];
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
  skills?: NamedSkill[];
  description?: string;
  notes?: string;
  masterId?: Id | null;
  /** Whoever is to handle it, if it has no master. */
  handlerId?: Id | null;
  bought?: boolean;
}

/** For a given role, a type that suits it, if one does. */
function pickType(play: Play, role?: Role): DogType {
  const suited = typeIds.filter((type) => play.campaign.ruleset.types[type].suggestedRole === role);
  return play.pick(suited.length ? suited : typeIds);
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
    uid: newUid(play.campaign, id, [spec.name, type, spec.breed, role, traits]),
    name: spec.name,
    revealed: isBornRevealed(play.campaign, spec.masterId ?? null, spec.handlerId ?? null),
    status: spec.status ?? 'active',
    statusDay: info.day,
    type,
    breed: spec.breed ?? pickBreed(play, type),
    role,
    hands: spec.hands ?? pickHeight(play, type),
    quarry: spec.quarry ?? (role === 'hunting' ? pickQuarry(play) : ''),
    shipping: spec.shipping ?? 0,
    rolls,
    traits,
    hitDice: [],
    wounds: 0,
    effects: [],
    overrides: { ...spec.overrides },
    description: spec.description ?? describeLooks(play, type),
    temperament: spec.temperament ?? suggestTemperament(traits),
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
  }));
  if (spec.hp === undefined) rollMissingHitDice(play, dog);
  else fitHitDice(dog, spec.hp, ruleset);
  setInbornSkills(dog, ruleset);
  dog.skills = dog.skills.filter(({ skillId }) => !spec.lacks?.includes(skillId ?? ''));
  for (const skill of spec.skills ?? []) markKnown(dog, skill, ruleset);
  if (!dog.bought) settleWithMaster(play, dog);
  const scores = traitIds.map((trait) => traits[trait]).join('/');
  play.log({
    text: `${dog.name} joins the kennel: ${breedLabel(dog)}, ${roleNames[role]}, traits ${scores}.`,
    rule: 'traits',
    ...onRecord(play.campaign, dog),
  });
  return dog;
}
