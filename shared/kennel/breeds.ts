import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { roleNames, typeIds, type DogType, type Role } from '../model/vocabulary';
import type { Chance } from '../play/play';
import { capitalised, folded } from '../words';
import { speciesOf, withArticle } from './beasts';

export const openBreeds = (type: DogType, ruleset: Ruleset): string[] =>
  ruleset.types[type].breeds.filter(({ barred }) => !barred).map(({ name }) => name);

export function typeOfBreed(breed: string, ruleset: Ruleset): DogType | undefined {
  const wanted = folded(breed);
  return typeIds.find((type) => ruleset.types[type].breeds.some(({ name }) => folded(name) === wanted));
}

export const breedLabel = (dog: Pick<Dog, 'type' | 'breed' | 'beast'>): string =>
  dog.beast ? speciesOf(dog) : dog.breed || (dog.type === 'mongrel' ? 'mongrel' : 'crossbreed');

/** "guard dog" or "guard wolf", and with no role just "dog" or "wolf". */
export function roleWords(role: Role, species: string): string {
  if (role === 'none') return species;
  return species === 'dog' ? roleNames[role] : `${role === 'bloodhound' ? 'tracking' : role} ${species}`;
}

export const jobWords = (dog: Pick<Dog, 'role' | 'beast'>): string => roleWords(dog.role, speciesOf(dog));

/** "War dog, a Mastiff", "Hild’s war dog, a mongrel" or "Wren’s Bloodhound". */
export function kindWords(dog: Pick<Dog, 'type' | 'breed' | 'role' | 'beast'>, master = ''): string {
  const breed = breedLabel(dog);
  const job = dog.role === 'bloodhound' ? 'tracker' : roleNames[dog.role];
  const saysItAll = dog.role === 'none' || folded(breed) === roleNames[dog.role];
  const words = dog.beast ? jobWords(dog) : saysItAll ? breed : `${job}, ${withArticle(breed)}`;
  return master ? `${master}’s ${words}` : capitalised(words);
}

export function pickBreed({ campaign, pick }: Chance, type: DogType): string {
  const breeds = openBreeds(type, campaign.ruleset);
  return breeds.length ? pick(breeds) : '';
}
