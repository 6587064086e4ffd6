import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { Ruleset } from '../model/ruleset';
import { skillLabel } from '../ruleset/find-skill';
import { count } from '../words';

export const soFar = (days: number): string => `${count(days, 'day')} so far`;

export const progressText = ({ state, daysSoFar }: Lesson): string =>
  ({
    queued: 'waiting its turn',
    started: `in training, ${soFar(daysSoFar)}`,
    failed: daysSoFar ? `not learned after ${count(daysSoFar, 'day')}` : 'not learned',
  })[state];

/** Their order is the GM's, and owes nothing to a secret. */
export const lessonsUnderWayText = (dog: Pick<Dog, 'lessons'>, ruleset: Ruleset): string[] =>
  dog.lessons
    .filter(({ state }) => state === 'started')
    .map((lesson) => `${skillLabel(lesson, ruleset)}: ${progressText(lesson)}`);
