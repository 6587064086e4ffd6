import type { Dog } from '../model/dog';
import type { Gear } from '../model/gear';
import type { Ruleset } from '../model/ruleset';
import type { Role } from '../model/vocabulary';
import { folded, signed } from '../words';

export type GearFigure = 'armour' | 'toHit' | 'damage' | 'saves' | 'move' | 'price';

const isNamed = (name: string) => (item: Gear) => folded(item.name) === folded(name);

export const findGear = (items: readonly Gear[], name: string): Gear | undefined => items.find(isNamed(name));

/** The role whose coat its AC counts. A beast's counts none. */
export const coatOf = ({ role, beast }: Pick<Dog, 'role' | 'beast'>): Role | null => (beast ? null : role);

/** What an item gives a dog of this role. A war dog's AC counts some barding already. */
export const gearBonus = (item: Gear, figure: GearFigure, role: Role | null, { gear }: Ruleset): number =>
  figure === 'armour' && item.barding && role === 'war' && item.armour > 0
    ? Math.max(0, item.armour - gear.warCoat)
    : item[figure];

/** It takes the place of an item of its name, and barding that of any other barding. */
export function wear(dog: Pick<Dog, 'gear'>, item: Gear): void {
  const isReplaced = (worn: Gear) => isNamed(item.name)(worn) || (worn.barding && item.barding);
  dog.gear = [...dog.gear.filter((worn) => !isReplaced(worn)), { ...item }];
}

export const isMuzzled = ({ gear }: Pick<Dog, 'gear'>): boolean => gear.some(({ noBite }) => noBite);

/** "AC 2 better, move -3". It is empty for an item that changes no figure. */
export function gearWorkings(item: Gear, role: Role | null, ruleset: Ruleset): string {
  const armour = gearBonus(item, 'armour', role, ruleset);
  return [
    armour && `AC ${Math.abs(armour)} ${armour > 0 ? 'better' : 'worse'}`,
    !armour && item.armour && 'no better than a war dog’s own coat',
    item.toHit && `${signed(item.toHit)} to hit`,
    item.damage && `${signed(item.damage)} damage`,
    item.saves && `${signed(item.saves)} to saves`,
    item.move && `move ${Math.abs(item.move)} ${item.move > 0 ? 'more' : 'less'}`,
    item.noBite && 'no bite',
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a dog wears once the rules' list has changed. An item that was renamed is found by its place in the list. */
export function refitted(worn: readonly Gear[], before: readonly Gear[], after: readonly Gear[]): Gear[] {
  const dog = { gear: [] as Gear[] };
  for (const item of worn) {
    const inPlace = before.length === after.length ? after[before.findIndex(isNamed(item.name))] : undefined;
    const renamed = inPlace && !findGear(before, inPlace.name) ? inPlace : undefined;
    wear(dog, findGear(after, item.name) ?? renamed ?? item);
  }
  return dog.gear;
}
