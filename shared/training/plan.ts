import { isSameSkill, knows, unmetNeeds } from '../kennel/skills';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Lesson } from '../model/lesson';
import type { Ruleset, Skill } from '../model/ruleset';
import { skillById } from '../ruleset/find-skill';
import { fundingOf } from './queue';

export type Wanted = Pick<Lesson, 'skillId' | 'detail'>;

export interface Plan {
  /** In the order in which they take the slots. */
  skills: readonly Wanted[];
  trainerId: Id;
  /** What the slots will not pay for is taught as acquired, forfeiting any left over; otherwise it is left out. */
  acquire: boolean;
}

/** The dog knows it, or has a lesson in it. */
export function isInHand(dog: Dog, skill: Skill, detail: string): boolean {
  if (!skill.repeatable)
    return knows(dog, skill.id) || dog.lessons.some(({ skillId }) => skillId === skill.id);
  return [...dog.skills, ...dog.lessons].some((other) => isSameSkill(other, { skillId: skill.id, detail }));
}

/** What a dog still lacks of a skill and its prerequisites, in teaching order. */
function pathTo(dog: Dog, wanted: Wanted, ruleset: Ruleset): Wanted[] {
  const path: Wanted[] = [];
  const visit = (skill: Skill, detail: string): void => {
    for (const need of unmetNeeds(dog, skill)) {
      if (![...dog.lessons, ...path].some(({ skillId }) => skillId === need))
        visit(skillById(ruleset, need), '');
    }
    path.push({ skillId: skill.id, detail });
  };
  const skill = skillById(ruleset, wanted.skillId);
  if (!isInHand(dog, skill, wanted.detail)) visit(skill, skill.repeatable ? wanted.detail : '');
  return path;
}

/** Adds a plan's lessons to a dog's queue, prerequisites first. Their secrets are still to roll. */
export function queuePlan(
  dog: Dog,
  { skills, trainerId, acquire }: Plan,
  ruleset: Ruleset,
  newId: () => Id,
): { added: Lesson[]; leftOut: Wanted[] } {
  const added: Lesson[] = [];
  const leftOut: Wanted[] = [];
  for (const wanted of skills) {
    const path = pathTo(dog, wanted, ruleset);
    const cost = path.reduce((sum, { skillId }) => sum + skillById(ruleset, skillId).slots, 0);
    if (!acquire && cost > fundingOf(dog, ruleset).left) {
      leftOut.push(wanted);
      continue;
    }
    const lessons = path.map(({ skillId, detail }): Lesson => ({
      id: newId(),
      skillId,
      detail,
      trainerId,
      state: 'queued',
      acquired: false,
      slots: 0,
      forfeits: false,
      excused: false,
      daysSoFar: 0,
      secret: null,
    }));
    dog.lessons.push(...lessons);
    added.push(...lessons);
  }
  const { acquired } = fundingOf(dog, ruleset);
  for (const lesson of added) lesson.forfeits = acquired.has(lesson);
  return { added, leftOut };
}
