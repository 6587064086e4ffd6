import type { Ruleset, Skill } from '../model/ruleset';
import { typeIds } from '../model/vocabulary';
import { defaultRuleset } from './default';
import { findSkill } from './find-skill';

/**
 * The tables that change with a new list of skills. Every mention of a skill that it lacks is taken out, and a
 * standard skill that comes back is again inborn, and a prerequisite, where the standard rules have it so.
 */
export function withSkills(ruleset: Ruleset, skills: Skill[]): Pick<Ruleset, 'types' | 'skills'> {
  const isListed = (id: string) => skills.some((skill) => skill.id === id);
  const mentions = (ids: string[], standard: string[] = []) =>
    [...new Set([...ids, ...standard.filter((id) => !findSkill(ruleset, id))])].filter(isListed);
  const types = { ...ruleset.types };
  for (const type of typeIds)
    types[type] = {
      ...types[type],
      bornWith: mentions(types[type].bornWith, defaultRuleset.types[type].bornWith),
    };
  return {
    types,
    skills: skills.map((skill) => ({
      ...skill,
      needs: mentions(skill.needs, findSkill(defaultRuleset, skill.id)?.needs),
    })),
  };
}
