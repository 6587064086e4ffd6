import type { Ruleset } from '../model/ruleset';
import { ruleById, type RuleId } from '../ruleset/reference';
import type { Origin, Rule } from '../ruleset/rule';

export interface ReferenceChapter {
  title: string;
  rules: { title: string; origin: Origin; text: string; table?: (string | number)[][] }[];
}

/** The rules that come up at the table. None of them grows with a list that the GM can add to. */
const contents: Record<string, RuleId[]> = {
  Dogs: ['trait-check', 'nerve', 'role-statistics', 'trait-modifiers'],
  People: ['handler', 'owner', 'acclimation', 'first-meeting', 'reaction', 'growing-closer', 'adoption'],
  Training: ['initial-skills', 'acquired-skills', 'lesson-length', 'daily-training', 'load', 'healing'],
};

export const quickReference = (ruleset: Ruleset): ReferenceChapter[] =>
  Object.entries(contents).map(([title, ids]) => ({
    title,
    rules: ids
      .map((id) => ruleById(id) as Rule)
      .map(({ title, origin, text, table }) => ({
        title,
        origin,
        text: text(ruleset),
        table: table?.(ruleset),
      })),
  }));
