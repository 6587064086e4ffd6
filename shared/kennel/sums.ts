import type { Dog, Overrides } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { signed } from '../words';
import { shownFigure, shownThac0 } from './armour';
import { modifiers, roleSource, type ModifiedStat } from './modifiers';
import { priceExtras, priceMultiple, priceOf } from './price';
import { baseThac0, derivedStats, hitDiceInUse, rolledHp } from './stats';

/** How each statistic comes about, before any override. */
export function statSums(dog: Dog, ruleset: Ruleset): Record<keyof Overrides, string> {
  const base = ruleset.roles[dog.role];
  const derived = derivedStats(dog, ruleset);
  const forRole = `for ${roleSource(dog)}`;
  const ascends = (stat: ModifiedStat) => ruleset.house.ascendingAc && (stat === 'ac' || stat === 'thac0');
  const steps = (stat: ModifiedStat) =>
    modifiers[stat]
      .map(({ amount, source }) => {
        const shown = amount(dog, ruleset) * (ascends(stat) ? -1 : 1);
        return shown ? `, ${signed(shown)} for ${source(dog, ruleset)}` : '';
      })
      .join('');
  const multiple = priceMultiple(dog, ruleset);
  const purebred = multiple > 1 ? `, × ${multiple} for a purebred` : '';
  const extras = Object.entries(priceExtras(dog, ruleset))
    .map(([what, gold]) => (gold ? `, + ${gold} gp ${what}` : ''))
    .join('');
  const muzzle = dog.gear.find(({ noBite }) => noBite);
  return {
    ac: `${shownFigure(base.ac, ruleset)} ${forRole}${steps('ac')} = ${shownFigure(derived.ac, ruleset)}`,
    thac0: `${shownThac0(baseThac0(dog.role, ruleset), ruleset)} ${forRole}${steps('thac0')} = ${shownThac0(derived.thac0, ruleset)}`,
    hp: `${hitDiceInUse(dog, ruleset).join(' + ')} on d8${steps('hp')} = ${rolledHp(dog, ruleset)}`,
    damage: `${base.bite} ${forRole}${steps('damage')} = ${derived.damage}${muzzle ? `, but no bite with its ${muzzle.name}` : ''}`,
    move: `${base.move} ${forRole}${steps('move') && `${steps('move')} = ${derived.move}`}`,
    morale: `${base.morale} ${forRole}`,
    price: `${base.price} gp ${forRole}${purebred}${extras} = ${priceOf(dog, ruleset)} gp`,
  };
}
