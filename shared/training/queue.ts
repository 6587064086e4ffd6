import { slotsOf, unmetNeeds } from '../kennel/skills';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { findSkill, skillById } from '../ruleset/find-skill';

export const FULL_LOAD = 4;

/** All that lessons and clocks read of a campaign. */
export type World = Pick<Campaign, 'ruleset' | 'people'>;

/** Why a lesson cannot start, or cannot go on. */
export type Hindrance =
  'trainer' | 'proficiency' | 'prerequisite' | 'slots-unspent' | 'leftover' | 'load' | 'age';

export const trainerOf = ({ people }: World, lesson: Lesson): Person | undefined =>
  people.get(lesson.trainerId ?? 0);

export const underWay = (dog: Dog): Lesson[] => dog.lessons.filter(({ state }) => state === 'started');

function loadOf({ skillId }: Pick<Lesson, 'skillId'>, ruleset: Ruleset): number {
  const skill = findSkill(ruleset, skillId);
  return skill ? ruleset.complexities[skill.complexity].load : 0;
}

export const loadInUse = (dog: Dog, ruleset: Ruleset): number =>
  dog.lessons.reduce((sum, lesson) => (lesson.state === 'started' ? sum + loadOf(lesson, ruleset) : sum), 0);

export interface Funding {
  /** Queued lessons that the slots will not pay for. */
  acquired: Set<Lesson>;
  /** Slots that the other queued lessons will take. */
  promised: number;
  /** Slots that are free after that. */
  left: number;
}

/** Promises the free slots to queued lessons in their order, so that secret lengths never decide which get them. */
export function fundingOf(dog: Dog, ruleset: Ruleset): Funding {
  const funding: Funding = { acquired: new Set(), promised: 0, left: slotsOf(dog).free };
  const unfunded: string[] = [];
  for (const lesson of dog.lessons) {
    const skill = lesson.state === 'queued' && findSkill(ruleset, lesson.skillId);
    if (!skill || !skill.slots) continue;
    if (skill.slots > funding.left || unmetNeeds(dog, skill).some((need) => unfunded.includes(need))) {
      funding.acquired.add(lesson);
      unfunded.push(skill.id);
    } else {
      funding.left -= skill.slots;
      funding.promised += skill.slots;
    }
  }
  return funding;
}

export const isAcquired = (lesson: Lesson, funding: Funding): boolean =>
  lesson.state === 'queued' ? funding.acquired.has(lesson) : lesson.acquired;

/** What keeps a lesson's trainer from teaching it. */
export function trainerHindrance(
  world: World,
  dog: Dog,
  lesson: Lesson,
  acquired: boolean,
): Hindrance | undefined {
  const trainer = trainerOf(world, lesson);
  if (!trainer || trainer.dead) return 'trainer';
  return (acquired || dog.beast) && !trainer.animalTraining && !lesson.excused ? 'proficiency' : undefined;
}

export function hindranceOf(world: World, dog: Dog, lesson: Lesson, funding: Funding): Hindrance | undefined {
  const { ruleset } = world;
  const acquired = isAcquired(lesson, funding);
  const trouble = trainerHindrance(world, dog, lesson, acquired);
  if (trouble || lesson.state !== 'queued') return trouble;
  const skill = findSkill(ruleset, lesson.skillId);
  if (!skill || unmetNeeds(dog, skill).length) return 'prerequisite';
  if (dog.stage === 'pup' && skill.complexity !== 'basic') return 'age';
  if (acquired && funding.promised) return 'slots-unspent';
  if (acquired && funding.left && !lesson.forfeits) return 'leftover';
  return loadInUse(dog, ruleset) + loadOf(lesson, ruleset) > FULL_LOAD ? 'load' : undefined;
}

export function startLesson(dog: Dog, lesson: Lesson, funding: Funding, ruleset: Ruleset): void {
  lesson.acquired = isAcquired(lesson, funding);
  lesson.slots = lesson.acquired ? 0 : skillById(ruleset, lesson.skillId).slots;
  lesson.state = 'started';
  if (lesson.acquired && funding.left && !funding.promised) dog.slotsForfeited = true;
}

/** Starts each queued lesson that nothing hinders, and returns them. */
export function startLessons(world: World, dog: Dog): Lesson[] {
  const started: Lesson[] = [];
  // One start can clear the way for a lesson earlier in the queue, by spending the last slots.
  for (;;) {
    const room = FULL_LOAD - loadInUse(dog, world.ruleset);
    let funding: Funding | undefined;
    const canStart = (lesson: Lesson) =>
      lesson.state === 'queued' &&
      loadOf(lesson, world.ruleset) <= room &&
      !hindranceOf(world, dog, lesson, (funding ??= fundingOf(dog, world.ruleset)));
    const next = room > 0 && dog.lessons.find(canStart);
    if (!next || !funding) return started;
    startLesson(dog, next, funding, world.ruleset);
    started.push(next);
  }
}
