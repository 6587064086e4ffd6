import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { roleNames, typeIds, type DogType } from '../model/vocabulary';
import type { Chance } from '../play/play';
import { capitalised, folded } from '../words';

export const openBreeds = (type: DogType, ruleset: Ruleset): string[] =>
  ruleset.types[type].breeds.filter(({ barred }) => !barred).map(({ name }) => name);

export function typeOfBreed(breed: string, ruleset: Ruleset): DogType | undefined {
  const wanted = folded(breed);
  return typeIds.find((type) => ruleset.types[type].breeds.some(({ name }) => folded(name) === wanted));
}

export const breedLabel = ({ type, breed }: Pick<Dog, 'type' | 'breed'>): string =>
  breed || (type === 'mongrel' ? 'mongrel' : 'purebred');

/** "War dog, a Mastiff", "Hild’s war dog, a mongrel" or "Wren’s Bloodhound". */
export function kindWords(dog: Pick<Dog, 'type' | 'breed' | 'role'>, master = ''): string {
  const breed = breedLabel(dog);
  const job = dog.role === 'bloodhound' ? 'tracker' : roleNames[dog.role];
  const saysItAll = dog.role === 'none' || folded(breed) === roleNames[dog.role];
  const words = saysItAll ? breed : `${job}, ${/^[aeiou]/.test(folded(breed)) ? 'an' : 'a'} ${breed}`;
  return master ? `${master}’s ${words}` : capitalised(words);
}

export function pickBreed({ campaign, pick }: Chance, type: DogType): string {
  const breeds = openBreeds(type, campaign.ruleset);
  return breeds.length ? pick(breeds) : '';
}
