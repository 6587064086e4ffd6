import type { Bond } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';

export const adoptionOf = (dog: Pick<Dog, 'clocks' | 'alphaId'>): Bond | undefined =>
  dog.clocks.find(
    (clock): clock is Bond =>
      clock.kind === 'bond' && clock.goal === 'alpha' && clock.personId !== dog.alphaId,
  );

/** Whoever is on the way to becoming the dog's alpha. */
export const adopterOf = (dog: Pick<Dog, 'clocks' | 'alphaId'>): Id | null =>
  adoptionOf(dog)?.personId ?? null;
