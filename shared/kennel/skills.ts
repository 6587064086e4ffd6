import type { Dog, KnownSkill } from '../model/dog';
import type { Ruleset, Skill } from '../model/ruleset';
import { skillById, type NamedSkill } from '../ruleset/find-skill';
import { folded } from '../words';

export const knows = (dog: Pick<Dog, 'skills'>, skillId: string): boolean =>
  dog.skills.some((known) => known.skillId === skillId);

export const isSameSkill = (a: NamedSkill, b: NamedSkill): boolean =>
  a.skillId === b.skillId && folded(a.detail) === folded(b.detail);

/** A war or guard role counts as Attack. */
export const meetsNeed = (dog: Pick<Dog, 'skills' | 'role'>, skillId: string): boolean =>
  knows(dog, skillId) || (skillId === 'attack' && (dog.role === 'war' || dog.role === 'guard'));

export const unmetNeeds = (dog: Pick<Dog, 'skills' | 'role'>, skill: Skill): string[] =>
  skill.needs.filter((need) => !meetsNeed(dog, need));

export interface Slots {
  total: number;
  spent: number;
  /** Held by lessons under way. */
  reserved: number;
  free: number;
}

export function slotsOf(dog: Pick<Dog, 'traits' | 'skills' | 'lessons' | 'slotsForfeited'>): Slots {
  const paid = (items: { slots: number }[]) => items.reduce((sum, { slots }) => sum + slots, 0);
  const [total, spent, reserved] = [dog.traits.intelligence, paid(dog.skills), paid(dog.lessons)];
  return { total, spent, reserved, free: dog.slotsForfeited ? 0 : Math.max(0, total - spent - reserved) };
}

/** Marks a skill as already known: from slots while they last, and acquired after that. */
export function markKnown(dog: Dog, named: NamedSkill, ruleset: Ruleset): void {
  if (dog.skills.some((known) => isSameSkill(known, named))) return;
  dog.lessons = dog.lessons.filter((lesson) => !isSameSkill(lesson, named));
  const cost = named.skillId === null ? 0 : skillById(ruleset, named.skillId).slots;
  const initial = cost <= slotsOf(dog).free;
  dog.skills.push({
    skillId: named.skillId,
    detail: named.detail,
    kind: initial ? 'initial' : 'acquired',
    slots: initial ? cost : 0,
  });
}

export const inbornSkills = (type: Dog['type'], ruleset: Ruleset): KnownSkill[] =>
  ruleset.types[type].bornWith.map((skillId) => ({ skillId, detail: '', kind: 'inborn', slots: 0 }));

/** Gives a dog the skills of its type, in place of those it was born with before. */
export function setInbornSkills(dog: Dog, ruleset: Ruleset): void {
  const skills = dog.skills.filter((known) => known.kind !== 'inborn');
  const inborn = inbornSkills(dog.type, ruleset).filter(({ skillId }) => !knows({ skills }, skillId ?? ''));
  dog.skills = [...inborn, ...skills];
  dog.lessons = dog.lessons.filter((lesson) => !inborn.some((known) => isSameSkill(known, lesson)));
}
