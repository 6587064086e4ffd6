import type { RuleId, Subject } from '../model/rule-ids';
import type { Ruleset } from '../model/ruleset';
import { roleNames, type Role } from '../model/vocabulary';
import { capitalised } from '../words';

export const origins = {
  H: { name: 'Handling rules', source: '“Dogs”, Doctor Skull’s Workshop, 2010' },
  C: { name: 'Companion rules', source: '“Man’s Best Friend”, Dragon Magazine #237' },
  G: { name: 'Host game', source: 'AD&D, 2nd edition unless said' },
  R: { name: 'Our ruling', source: 'Houndmaster’s own, where the sources are silent or disagree' },
};
export type Origin = keyof typeof origins;

/** One rule with one origin: a ruling of ours on a published rule is a rule of its own. */
export interface Rule {
  title: string;
  origin: Origin;
  /** Written from the ruleset, so that it says what the app does. */
  text(ruleset: Ruleset): string;
  /** A heading row, then the rest. */
  table?(ruleset: Ruleset): (string | number)[][];
}

export const rule = (
  origin: Origin,
  title: string,
  text: string | Rule['text'],
  table?: Rule['table'],
): Rule => ({
  origin,
  title,
  text: typeof text === 'string' ? () => text : text,
  table,
});

export const roleTitle = (role: Role): string => capitalised(roleNames[role]);

/** The text of every rule on a subject. */
export type Chapter<Of extends Subject> = Record<RuleId<Of>, Rule>;
