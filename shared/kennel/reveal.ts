// Keeps what the players know of a dog right as it changes hands.
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { isKnownDog, isKnownPerson } from '../model/known';
import type { Play } from '../play/play';

/** Whether the players know a new dog by itself. One with a master is known if its master is. */
export function isBornRevealed({ people }: Campaign, masterId: Id | null, handlerId: Id | null): boolean {
  const handler = people.get(handlerId ?? 0);
  return masterId === null && (!handler || isKnownPerson(handler));
}

/** Call it before a dog passes to another master, or to none, so that the players go on knowing it if they did. */
export function stayKnown(world: Pick<Campaign, 'people'>, dog: Dog, masterId: Id | null): void {
  dog.revealed ||= isKnownDog(world, dog) && !isKnownDog(world, { revealed: false, masterId });
}

/** Dogs that have no master are known if their handler is. */
export function followHandler(play: Play, handlerId: Id | null, dogIds: readonly Id[]): void {
  const handler = play.campaign.people.get(handlerId ?? 0);
  if (!handler) return;
  const known = isKnownPerson(handler);
  for (const id of dogIds) {
    const dog = play.campaign.dogs.get(id);
    if (dog?.masterId === null && dog.revealed !== known) play.edit('dogs', id).revealed = known;
  }
}
