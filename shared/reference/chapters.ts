import { type RuleId } from '../model/rule-ids';
import { bondRules } from './bonds';
import { dogRules } from './dogs';
import { encounterRules } from './encounter';
import { hostRules } from './host';
import { peopleRules } from './people';
import type { Rule } from './rule';
import { tradeRules } from './trade';
import { trainingRules } from './training';
import { workRules } from './work';
import { lifeRules } from './life';

export const chapters: Record<string, Record<string, Rule>> = {
  Dogs: dogRules,
  'Schooling, gear and markets': tradeRules,
  People: peopleRules,
  Bonds: bondRules,
  Training: trainingRules,
  'Orders and combat': encounterRules,
  'Dogs at work': workRules,
  'Age, litters and beasts': lifeRules,
  'The game around the dogs': hostRules,
};

const rules = {
  ...dogRules,
  ...tradeRules,
  ...peopleRules,
  ...bondRules,
  ...trainingRules,
  ...encounterRules,
  ...workRules,
  ...lifeRules,
  ...hostRules,
};

/** Journal lines keep a rule's id as plain text. */
export const ruleById = (id: string): Rule | undefined =>
  Object.hasOwn(rules, id) ? rules[id as RuleId] : undefined;
