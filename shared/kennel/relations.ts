import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Standing } from '../model/vocabulary';
import type { Play } from '../play/play';
import { joinMastersTeam } from './teams';

export const standingOf = (dog: Dog, personId: Id): Standing =>
  dog.alphaId === personId ? 'alpha' : (dog.standing[personId] ?? 'stranger');

export const hasMet = (dog: Dog, personId: Id): boolean =>
  dog.alphaId === personId || personId in dog.standing;

export const idsStanding = (dog: Dog, standing: Exclude<Standing, 'alpha'>): Id[] =>
  Object.keys(dog.standing)
    .map(Number)
    .filter((personId) => standingOf(dog, personId) === standing);

/** A dog has one alpha; the one before stays in its pack. */
export function setStanding(dog: Dog, personId: Id, standing: Standing): void {
  if (standing === 'alpha') {
    if (dog.alphaId !== null) dog.standing[dog.alphaId] = 'pack';
    dog.alphaId = personId;
    delete dog.standing[personId];
  } else {
    if (dog.alphaId === personId) dog.alphaId = null;
    dog.standing[personId] = standing;
  }
}

export const withId = (ids: Id[], id: Id, present: boolean): Id[] =>
  present ? (ids.includes(id) ? ids : [...ids, id]) : ids.filter((other) => other !== id);

/** The whole party becomes its pack and its owners. */
export function joinParty(dog: Dog, party: readonly { id: Id }[]): void {
  for (const { id } of party) {
    if (dog.alphaId !== id)
      setStanding(dog, id, dog.alphaId === null && dog.masterId === id ? 'alpha' : 'pack');
    dog.ownerIds = withId(dog.ownerIds, id, true);
  }
}

/** A dog that is imported or made on the sheet already knows its master. */
export function settleWithMaster(play: Play, dog: Dog, inTeam = false): void {
  if (dog.masterId === null) return;
  setStanding(dog, dog.masterId, 'alpha');
  dog.ownerIds = withId(dog.ownerIds, dog.masterId, true);
  if (!inTeam) joinMastersTeam(play, dog);
}
