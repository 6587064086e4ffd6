import type { Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Team } from '../model/team';

/** All ids come from one counter, so one mapping serves for rows, lessons and clocks alike. */
export type Renumber = (id: Id) => Id;

const orNull = (id: Id | null, renumber: Renumber) => (id === null ? null : renumber(id));

function renumberedClock(clock: Clock, renumber: Renumber): Clock {
  const copy = { ...clock, id: renumber(clock.id) };
  if ('batch' in copy) copy.batch = renumber(copy.batch);
  if ('workerId' in copy) copy.workerId = renumber(copy.workerId);
  if ('personId' in copy) copy.personId = renumber(copy.personId);
  if ('placeId' in copy) copy.placeId = renumber(copy.placeId);
  return copy;
}

/** The dog with every id in it mapped, but for its own. */
export const withTiesRenumbered = (dog: Dog, renumber: Renumber): Dog => ({
  ...dog,
  wardId: orNull(dog.wardId, renumber),
  masterId: orNull(dog.masterId, renumber),
  alphaId: orNull(dog.alphaId, renumber),
  ownerIds: dog.ownerIds.map(renumber),
  placeIds: dog.placeIds.map(renumber),
  standing: Object.fromEntries(
    Object.entries(dog.standing).map(([id, standing]) => [renumber(Number(id)), standing]),
  ),
  lessons: dog.lessons.map((lesson) => ({
    ...lesson,
    id: renumber(lesson.id),
    trainerId: orNull(lesson.trainerId, renumber),
  })),
  clocks: dog.clocks.map((clock) => renumberedClock(clock, renumber)),
});

export const renumberedTeam = (team: Team, renumber: Renumber): Team => ({
  ...team,
  id: renumber(team.id),
  handlerId: orNull(team.handlerId, renumber),
  dogIds: team.dogIds.map(renumber),
});

/** Every id that these dogs and teams have or name. */
export function idsMentioned(dogs: readonly Dog[], teams: readonly Team[]): Set<Id> {
  const ids = new Set(dogs.map(({ id }) => id));
  const note = (id: Id) => (ids.add(id), id);
  for (const dog of dogs) withTiesRenumbered(dog, note);
  for (const team of teams) renumberedTeam(team, note);
  return ids;
}
