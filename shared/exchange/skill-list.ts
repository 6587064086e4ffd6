import type { Ruleset } from '../model/ruleset';
import { skillLabel, type NamedSkill } from '../ruleset/find-skill';
import { folded } from '../words';

/** A quoted item, or a run of text in which only brackets may hold a separator. */
const item = /\s*"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|(?:\([^()]*\)|[^,;\n])+/g;

export const itemsOf = (cell: string): string[] =>
  Array.from(cell.matchAll(item), ([whole, quoted]) =>
    (quoted?.replaceAll('""', '"') ?? whole).trim(),
  ).filter(Boolean);

/** Makes a reader of cells such as "Come; Trick (beg, then roll over)". A skill not in the rules is the dog's own. */
export function skillListReader(ruleset: Ruleset): (cell: string) => NamedSkill[] {
  const keyOf = (name: string) => folded(name).replace(/[ -]|\.$/g, '');
  const ids = new Map(ruleset.skills.map(({ id, name }) => [keyOf(name), id]));
  const exactIds = new Map(ruleset.skills.map(({ id, name }) => [name, id]));
  const idOf = (name: string) => exactIds.get(name) ?? ids.get(keyOf(name));

  function readSkill(label: string): NamedSkill {
    const [, name = '', bracketed, after] = /^([^(:]+)(?:\((.*)\)|:(.*))$/s.exec(label) ?? [];
    const whole = idOf(label);
    const detailed = name && idOf(name.trim());
    if (whole) return { skillId: whole, detail: '' };
    if (detailed) return { skillId: detailed, detail: (bracketed ?? after ?? '').trim() };
    return { skillId: null, detail: label };
  }

  return (cell) => itemsOf(cell).map(readSkill);
}

/** A cell that `itemsOf` reads back. */
export const itemList = (labels: readonly string[]): string =>
  labels
    .map((label) => (/^[^,;\n"()]*(\([^()]*\))?$/.test(label) ? label : `"${label.replaceAll('"', '""')}"`))
    .join(', ');

export const skillList = (skills: readonly NamedSkill[], ruleset: Ruleset): string =>
  itemList(skills.map((skill) => skillLabel(skill, ruleset)));
