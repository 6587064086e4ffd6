import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { findSkill } from '../ruleset/find-skill';

/** A dog's lessons and clocks for a player's file. Whoever plays on with it rolls the secrets afresh. */
export const withoutTrainingSecrets = (dog: Dog, ruleset: Ruleset): Pick<Dog, 'lessons' | 'clocks'> => ({
  lessons: dog.lessons
    .filter(({ skillId }) => findSkill(ruleset, skillId))
    .map((lesson) => ({ ...lesson, secret: null })),
  clocks: dog.clocks.map((clock) => (clock.kind === 'bond' ? { ...clock, secret: null } : { ...clock })),
});
