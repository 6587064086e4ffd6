import type { Dog, Overrides } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { signed } from '../words';
import { shownFigure, shownThac0 } from './armour';
import { modifiers, roleSource, type ModifiedStat } from './modifiers';
import { baseThac0, dogStats, hitDiceInUse, priceMultiple, priceOf, rolledHp } from './stats';

/** How each statistic comes about, before any override. */
export function statSums(dog: Dog, ruleset: Ruleset): Record<keyof Overrides, string> {
  const base = ruleset.roles[dog.role];
  const derived = dogStats({ role: dog.role, ...dog.traits }, ruleset);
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
  const shipping = dog.shipping ? `, + ${dog.shipping} gp shipping` : '';
  return {
    ac: `${shownFigure(base.ac, ruleset)} ${forRole}${steps('ac')} = ${shownFigure(derived.ac, ruleset)}`,
    thac0: `${shownThac0(baseThac0(dog.role, ruleset), ruleset)} ${forRole}${steps('thac0')} = ${shownThac0(derived.thac0, ruleset)}`,
    hp: `${hitDiceInUse(dog, ruleset).join(' + ')} on d8${steps('hp')} = ${rolledHp(dog, ruleset)}`,
    damage: `${base.bite} ${forRole}${steps('damage')} = ${derived.damage}`,
    move: `${base.move} ${forRole}`,
    morale: `${base.morale} ${forRole}`,
    price: `${base.price} gp ${forRole}${purebred}${shipping} = ${priceOf(dog, ruleset)} gp`,
  };
}
