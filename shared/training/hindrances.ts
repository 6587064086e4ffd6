import { unmetNeeds } from '../kennel/skills';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { RuleId } from '../model/rule-ids';
import { findSkill } from '../ruleset/find-skill';
import { count, listed } from '../words';
import { fundingOf, hindranceOf, trainerOf, type Hindrance, type World } from './queue';

export interface Holdup {
  hindrance: Hindrance;
  /** It follows the lesson's name: "waits for Come". */
  text: string;
  rule: RuleId;
  /** Time alone will not clear it. */
  needsGm: boolean;
}

/** Why a lesson stands still, in words. */
export function holdupOf(
  world: World,
  dog: Dog,
  lesson: Lesson,
  funding = fundingOf(dog, world.ruleset),
): Holdup | undefined {
  const hindrance = lesson.state === 'failed' ? undefined : hindranceOf(world, dog, lesson, funding);
  if (!hindrance) return undefined;
  const holdup = (text: string, rule: RuleId, needsGm: boolean) => ({ hindrance, text, rule, needsGm });
  const trainer = trainerOf(world, lesson);
  switch (hindrance) {
    case 'trainer':
      return holdup(
        trainer ? `is paused: ${trainer.name} is dead` : 'has no trainer',
        'lesson-changes',
        true,
      );
    case 'proficiency':
      return dog.beast
        ? holdup(`needs an animal trainer, which ${trainer?.name} is not`, 'beast-training', true)
        : holdup(`is acquired, and ${trainer?.name} lacks animal training`, 'acquired-skills', true);
    case 'age':
      return holdup('waits until it is no longer a pup', 'ages', false);
    case 'slots-unspent':
      return holdup('waits until the slots are spent', 'acquired-skills', false);
    case 'leftover':
      return holdup(`does not fit the last ${count(funding.left, 'slot')}`, 'slot-rulings', true);
    case 'load':
      return holdup('waits until another lesson ends', 'lessons-at-once', false);
    case 'prerequisite': {
      const skill = findSkill(world.ruleset, lesson.skillId);
      if (!skill) return holdup('is not in the rules', 'skill-figures', true);
      const needs = unmetNeeds(dog, skill);
      const names = listed(needs.map((need) => findSkill(world.ruleset, need)?.name ?? need));
      const coming = needs.every((need) => dog.lessons.some(({ skillId }) => skillId === need));
      return holdup(coming ? `waits for ${names}` : `needs ${names} first`, 'prerequisites', !coming);
    }
  }
}
