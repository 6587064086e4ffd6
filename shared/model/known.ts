import { type Entry } from './journal';
import { playersIf, type Audience } from '../audience';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';
import type { Campaign } from './campaign';
import type { Dog } from './dog';
import type { Person } from './person';
import type { Team } from './team';

type Known = Pick<Campaign, 'dogs' | 'people'>;

export const isKnownPerson = ({ party, revealed }: Person): boolean => party || revealed;

/** A dog is a secret for as long as its master is, unless it has been revealed by itself. */
export function isKnownDog(
  { people }: Pick<Campaign, 'people'>,
  dog: Pick<Dog, 'revealed' | 'masterId'>,
): boolean {
  const master = people.get(dog.masterId ?? 0);
  return dog.revealed || (!!master && isKnownPerson(master));
}

function isKnown(campaign: Known, row: Dog | Person | Team): boolean {
  if ('masterId' in row) return isKnownDog(campaign, row);
  if ('party' in row) return isKnownPerson(row);
  return row.dogIds.some((id) => {
    const dog = campaign.dogs.get(id);
    return dog && isKnownDog(campaign, dog);
  });
}

/** The audience of words about some dogs, people or teams: the players, if they know every one. */
export const ifKnown = (
  campaign: Known,
  ...rows: (Dog | Person | Team | readonly (Dog | Person | Team)[])[]
): Audience =>
  playersIf(
    rows.every((some) =>
      'id' in some ? isKnown(campaign, some) : some.every((row) => isKnown(campaign, row)),
    ),
  );

/** For a journal line that belongs on a dog's record. */
export const onRecord = (campaign: Known, dog: Dog) => ({ dogId: dog.id, audience: ifKnown(campaign, dog) });

/** Of some dogs that were chosen for a card or a player's file, those that may go on one. */
export function onlyKnown(campaign: Known, dogs: readonly Dog[]): Dog[] {
  const known = dogs.filter((dog) => isKnownDog(campaign, dog));
  if (known.length || !dogs.length) return known;
  const [is, its] = dogs.length > 1 ? ['are secrets', 'their sheets'] : ['is a secret', 'its sheet'];
  return refuse(`${nameOrCount(dogs, 'dog')} ${is}. Tick “Revealed to the players” on ${its} first.`);
}

/** A line of a fight is a secret again once its scene has been reset or removed. */
export const isOfLostTake = (scenes: Campaign['scenes'], { sceneId, take = 0 }: Entry): boolean =>
  !!sceneId && scenes.get(sceneId)?.take !== take;
