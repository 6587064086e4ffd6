import type { Dog } from '../model/dog';
import type { Ruleset, Skill } from '../model/ruleset';
import type { Role, Schooling } from '../model/vocabulary';
import { findSkill } from '../ruleset/find-skill';
import { knows, slotsOf, unmetNeeds } from './skills';

export type Pupil = Pick<Dog, 'role' | 'traits' | 'skills' | 'lessons' | 'slotsForfeited'>;

/** What a school teaches of a skill that needs a name. */
const usualDetails: Record<string, string> = { 'detect-scent': 'poison', trick: 'play dead' };

/** A role's list, less any skill that has left the rules. */
export const syllabusOf = (role: Role, ruleset: Ruleset): Skill[] =>
  ruleset.schooling.lists[role].flatMap((id) => findSkill(ruleset, id) ?? []);

const isTaught = (dog: Pupil, { id }: Skill) =>
  knows(dog, id) || dog.lessons.some(({ skillId }) => skillId === id);

const acquiredSkills = ({ skills }: Pick<Dog, 'skills'>) =>
  skills.filter(({ kind }) => kind === 'acquired').length;

/** Brings a dog up to a standard. Lessons under way are left to run, and a dog that is up to it gains nothing. */
export function school(dog: Pupil, schooling: Schooling, ruleset: Ruleset): void {
  if (schooling === 'green') return;
  const syllabus = syllabusOf(dog.role, ruleset);
  const isOpen = (skill: Skill) => !isTaught(dog, skill) && !unmetNeeds(dog, skill).length;
  const learn = ({ id }: Skill, kind: 'initial' | 'acquired', slots: number) =>
    dog.skills.push({ skillId: id, detail: usualDetails[id] ?? '', kind, slots });
  for (const skill of syllabus)
    if (isOpen(skill) && skill.slots <= slotsOf(dog).free) learn(skill, 'initial', skill.slots);
  for (const skill of schooling === 'veteran' ? syllabus : [])
    if (isOpen(skill) && acquiredSkills(dog) < ruleset.schooling.veteranSkills) learn(skill, 'acquired', 0);
}

/** The first skill of its role's list, if it neither knows that nor is learning it. */
export function missingFirstSkill(dog: Pupil, ruleset: Ruleset): Skill | undefined {
  const first = findSkill(ruleset, ruleset.schooling.lists[dog.role][0] ?? null);
  return first && !isTaught(dog, first) ? first : undefined;
}

/** What its skills add to its price. */
export const schoolingPrice = (dog: Pick<Dog, 'skills'>, { schooling }: Ruleset): number =>
  dog.skills.reduce((sum, { slots }) => sum + slots, 0) * schooling.goldPerSlot +
  acquiredSkills(dog) * schooling.goldPerAcquired;

/** How a seller would describe it. */
export const schoolingOf = (dog: Pick<Dog, 'skills'>): Schooling =>
  acquiredSkills(dog) ? 'veteran' : dog.skills.some(({ kind }) => kind === 'initial') ? 'trained' : 'green';
