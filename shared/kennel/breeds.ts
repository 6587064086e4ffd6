import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { typeIds, type DogType } from '../model/vocabulary';
import type { Play } from '../play/play';
import { capitalised, folded } from '../words';

export const openBreeds = (type: DogType, ruleset: Ruleset): string[] =>
  ruleset.types[type].breeds.filter(({ barred }) => !barred).map(({ name }) => name);

export function typeOfBreed(breed: string, ruleset: Ruleset): DogType | undefined {
  const wanted = folded(breed);
  return typeIds.find((type) => ruleset.types[type].breeds.some(({ name }) => folded(name) === wanted));
}

/** "Mastiff", "Mongrel", or "War type" where no breed is named. */
export const breedLabel = ({ type, breed }: Pick<Dog, 'type' | 'breed'>): string =>
  breed || (type === 'mongrel' ? 'Mongrel' : `${capitalised(type)} type`);

export function pickBreed(play: Play, type: DogType): string {
  const breeds = openBreeds(type, play.campaign.ruleset);
  return breeds.length ? play.pick(breeds) : '';
}
