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

/** A dog that is imported or made on the sheet already knows its master. */
export function settleWithMaster(play: Play, dog: Dog, inTeam = false): void {
  if (dog.masterId === null) return;
  setStanding(dog, dog.masterId, 'alpha');
  dog.ownerIds = withId(dog.ownerIds, dog.masterId, true);
  if (!inTeam) joinMastersTeam(play, dog);
}
