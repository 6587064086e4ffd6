import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { Ruleset } from '../model/ruleset';
import { skillLabel } from '../ruleset/find-skill';
import { count } from '../words';

export const soFar = (days: number): string => `${count(days, 'day')} so far`;

export const publicProgress = ({ state, daysSoFar }: Lesson): string =>
  ({
    queued: 'waiting its turn',
    started: `in training, ${soFar(daysSoFar)}`,
    failed: `not learned after ${count(daysSoFar, 'day')}`,
  })[state];

/** The lessons under way, as a player may see them. Their order is the GM's, and owes nothing to a secret. */
export const lessonsForPlayers = (dog: Pick<Dog, 'lessons'>, ruleset: Ruleset): string[] =>
  dog.lessons
    .filter(({ state }) => state === 'started')
    .map((lesson) => `${skillLabel(lesson, ruleset)}: ${publicProgress(lesson)}`);
