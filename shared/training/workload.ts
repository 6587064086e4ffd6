import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { count, figure } from '../words';
import { TRAINER_HOURS } from './duration';

/** By trainer, how many of these dogs are in a lesson now. */
export function pupilCounts(dogs: Iterable<Dog>): Map<Id, number> {
  const counts = new Map<Id, number>();
  for (const { status, lessons } of dogs) {
    if (status !== 'active' || !lessons.length) continue;
    const trainerIds = lessons.filter(({ state }) => state === 'started').map(({ trainerId }) => trainerId);
    for (const id of new Set(trainerIds)) if (id !== null) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
}

/** The warning for a trainer whose day is too long, if it is. */
export const overwork = (name: string, pupils: number, hours: number): string | undefined =>
  pupils * hours > TRAINER_HOURS
    ? `${name} needs ${figure(pupils * hours)} hours a day to train ${count(pupils, 'dog')}, and ${TRAINER_HOURS} is a full day’s work.`
    : undefined;
