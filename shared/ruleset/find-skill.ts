import { defaultSkills } from './skills';
import type { KnownSkill } from '../model/dog';
import type { Ruleset, Skill } from '../model/ruleset';
import { refuse } from '../refusal';

export const findSkill = (ruleset: Ruleset, id: string | null): Skill | undefined =>
  ruleset.skills.find((skill) => skill.id === id);

/** A dog keeps a standard skill, and all that it does, after the rules have stopped teaching it. */
export const knownSkill = (ruleset: Ruleset, id: string | null): Skill | undefined =>
  findSkill(ruleset, id) ?? defaultSkills.find((skill) => skill.id === id);

export const skillById = (ruleset: Ruleset, id: string): Skill =>
  findSkill(ruleset, id) ?? refuse(`The rules have no skill "${id}".`);

export type NamedSkill = Pick<KnownSkill, 'skillId' | 'detail'>;

/** "Stay", "Trick (play dead)", or the name of the dog's own skill. */
export function skillLabel({ skillId, detail }: NamedSkill, ruleset: Ruleset): string {
  const name = knownSkill(ruleset, skillId)?.name ?? skillId;
  return name && detail ? `${name} (${detail})` : (name ?? detail);
}
