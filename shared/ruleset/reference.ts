import { bondRules } from '../bonds/reference';
import { encounterRules } from '../encounter/reference';
import { dogRules, peopleRules } from '../kennel/reference';
import { trainingRules } from '../training/reference';
import type { Rule } from './rule';

export const chapters: Record<string, Record<string, Rule>> = {
  Dogs: dogRules,
  People: peopleRules,
  Bonds: bondRules,
  Training: trainingRules,
  'Orders and combat': encounterRules,
};

const rules = { ...dogRules, ...peopleRules, ...bondRules, ...trainingRules, ...encounterRules };

export type RuleId = keyof typeof rules;

/** Journal lines keep a rule's id as plain text. */
export const ruleById = (id: string): Rule | undefined =>
  Object.hasOwn(rules, id) ? rules[id as RuleId] : undefined;
