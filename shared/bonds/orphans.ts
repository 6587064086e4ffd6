import { activeDogs } from '../kennel/active-dogs';
import { isAlive } from '../kennel/people';
import { idsStanding, standingOf } from '../kennel/relations';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import { adoptionOf } from './adopter';

/** Its master is dead, and no living person has taken it on. */
export const isOrphan = (campaign: Campaign, dog: Dog): boolean =>
  campaign.people.get(dog.masterId ?? 0)?.dead === true &&
  !isAlive(campaign, adoptionOf(dog)?.personId ?? null);

/** The living members of any of these dogs' packs, their alphas among them. */
export function possibleAdopters(campaign: Campaign, dogs: readonly Dog[]): Person[] {
  const ids = new Set(dogs.flatMap((dog) => [dog.alphaId, ...idsStanding(dog, 'pack')]));
  return [...ids].flatMap((id) => campaign.people.get(id ?? 0) ?? []).filter(({ dead }) => !dead);
}

/** Those of the dogs whose pack a person is in. */
export const adoptableBy = (dogs: readonly Dog[], personId: Id): Dog[] =>
  dogs.filter((dog) => ['pack', 'alpha'].includes(standingOf(dog, personId)));

/** What a dead person leaves undone. */
export function bereavement(campaign: Campaign, personId: Id) {
  const dogs = activeDogs(campaign);
  const orphans = dogs.filter((dog) => dog.masterId === personId && isOrphan(campaign, dog));
  const paused = dogs.flatMap((dog): { dog: Dog; lesson: Lesson }[] =>
    dog.lessons
      .filter(({ trainerId, state }) => trainerId === personId && state !== 'failed')
      .map((lesson) => ({ dog, lesson })),
  );
  return { orphans, paused, adopters: possibleAdopters(campaign, orphans) };
}
