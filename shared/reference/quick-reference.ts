import type { RuleId } from '../model/rule-ids';
import type { Ruleset } from '../model/ruleset';
import { ruleById } from './chapters';
import type { Origin, Rule } from './rule';

export interface ReferenceChapter {
  title: string;
  rules: { title: string; origin: Origin; text: string; table?: (string | number)[][] }[];
}

/** The rules that come up at the table. None of them grows past its page with a list that the GM can add to. */
const firstPage = ({ house }: Ruleset): Record<string, RuleId[]> => ({
  'Orders and combat': [
    'commander',
    'order-dice',
    'handler-orders',
    'owner-orders',
    'no-role-orders',
    'crowd',
    'game',
    'wrong-target',
    'war-dog-orders',
    'retarget',
    'loose-war-dogs',
    'calling-off',
    'watch',
    'surprise',
    'initiative',
    ...(house.edition === '1e' ? (['first-edition-initiative'] as const) : []),
    'attack-roll',
  ],
  Dogs: ['trait-check', 'nerve', 'nerve-rulings', 'fight-nerve', 'role-statistics', 'no-role'],
  People: [
    'handler',
    'loyalty-bonus',
    'acclimation',
    'first-meeting',
    'reaction',
    'growing-closer',
    'adoption',
  ],
  Training: ['acquired-skills', 'lesson-length', 'lessons-at-once', 'healing'],
});

const secondPage: Record<string, RuleId[]> = {
  Trails: ['trail', 'trail-modifiers', 'false-trail', 'trail-end'],
  Chases: ['chase', 'pushing', 'hazards'],
  Hunts: ['hunt', 'quarries'],
  Sleds: ['sled-pull', 'sled-figures', 'sled-day', 'forced-sledding'],
};

const chaptersOf = (contents: Record<string, RuleId[]>, ruleset: Ruleset): ReferenceChapter[] =>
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

/** The chapters of each page. */
export const quickReference = (ruleset: Ruleset): ReferenceChapter[][] =>
  [firstPage(ruleset), secondPage].map((contents) => chaptersOf(contents, ruleset));
