// Gear in a roster. An item of the GM's own carries its figures, so that it is the same item in any campaign.
import { findGear, gearWorkings } from '../kennel/gear';
import { gearSchema, type Gear } from '../model/gear';
import type { Ruleset } from '../model/ruleset';
import { defaultTradeTables, gearNamed } from '../ruleset/trade-tables';

const isSame = (item: Gear, other: Gear | undefined) =>
  Object.entries(item).every(([field, value]) => other?.[field as keyof Gear] === value);

/** "Muzzle", or "Silver mail (barding, AC 3 better, 200 gp)". */
export function gearLabel(item: Gear, ruleset: Ruleset): string {
  const isStandard = [ruleset, defaultTradeTables].every(({ gear }) =>
    isSame(item, findGear(gear.items, item.name)),
  );
  const figures = [item.barding && 'barding', gearWorkings(item, null, ruleset), `${item.price} gp`];
  return isStandard ? item.name : `${item.name} (${figures.filter(Boolean).join(', ')})`;
}

const signedBy = (word: string | undefined, amount = '0') =>
  Number(amount) * (/worse|less/i.test(word ?? '') ? -1 : 1);

function figureIn(words: string): Partial<Gear> | undefined {
  const [, what, amount, way] = /^(AC|move) (\d+) (better|worse|more|less)$/i.exec(words) ?? [];
  if (what) return { [/move/i.test(what) ? 'move' : 'armour']: signedBy(way, amount) };
  const [, bonus, unit = ''] = /^([+-]?[\d.]+) (to hit|damage|to saves|gp)$/i.exec(words) ?? [];
  const field = { 'to hit': 'toHit', damage: 'damage', 'to saves': 'saves', gp: 'price' }[unit.toLowerCase()];
  return field
    ? { [field]: Number(bonus) }
    : { barding: { barding: true }, 'no bite': { noBite: true } }[words.toLowerCase()];
}

/** Undefined for a label that neither has figures nor is in the rules. */
export function gearOfLabel(label: string, { gear }: Ruleset): Gear | undefined {
  const [, name = '', inside] = /^(.+) \(([^()]+)\)$/s.exec(label) ?? [];
  const figures = inside?.split(',').map((words) => figureIn(words.trim()));
  const spelledOut =
    figures?.every(Boolean) && gearSchema.safeParse(Object.assign(gearNamed(name), ...figures)).data;
  return findGear(gear.items, label) ?? (spelledOut || undefined);
}
