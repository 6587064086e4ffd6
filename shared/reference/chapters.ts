import { type RuleId } from '../model/rule-ids';
import { bondRules } from './bonds';
import { dogRules } from './dogs';
import { encounterRules } from './encounter';
import { peopleRules } from './people';
import type { Rule } from './rule';
import { trainingRules } from './training';

export const chapters: Record<string, Record<string, Rule>> = {
  Dogs: dogRules,
  People: peopleRules,
  Bonds: bondRules,
  Training: trainingRules,
  'Orders and combat': encounterRules,
};

const rules = { ...dogRules, ...peopleRules, ...bondRules, ...trainingRules, ...encounterRules };

/** Journal lines keep a rule's id as plain text. */
export const ruleById = (id: string): Rule | undefined =>
  Object.hasOwn(rules, id) ? rules[id as RuleId] : undefined;
