import { breedLabel } from './breeds';
import type { Dog, Overrides } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { signed } from '../words';
import { shownFigure, shownThac0 } from './armour';
import { baseSource, modifiers, roleSource, type ModifiedStat } from './modifiers';
import { priceExtras, priceMultiple, priceOf } from './price';
import { derivedStats, hitDiceInUse, rolledHp } from './stats';
import { baseOf } from './base-figures';

/** How each statistic comes about, before any override. */
export function statSums(dog: Dog, ruleset: Ruleset): Record<keyof Overrides, string> {
  const base = baseOf(dog, ruleset);
  const isPup = dog.stage === 'pup';
  const derived = derivedStats(dog, ruleset);
  const forRole = `for ${baseSource(dog)}`;
  const ascends = (stat: ModifiedStat) => ruleset.house.ascendingAc && (stat === 'ac' || stat === 'thac0');
  const steps = (stat: ModifiedStat) =>
    modifiers[stat]
      .map(({ amount, source }) => {
        const shown = amount(dog, ruleset) * (ascends(stat) ? -1 : 1);
        return shown ? `, ${signed(shown)} for ${source(dog, ruleset)}` : '';
      })
      .join('');
  const multiple = priceMultiple(dog, ruleset);
  const purebred = multiple > 1 ? `, × ${multiple} for a ${dog.breed ? 'purebred' : breedLabel(dog)}` : '';
  const extras = Object.entries(priceExtras(dog, ruleset))
    .map(([what, gold]) => (gold ? `, + ${gold} gp ${what}` : ''))
    .join('');
  const muzzle = dog.gear.find(({ noBite }) => noBite);
  return {
    ac: `${shownFigure(base.ac, ruleset)} ${forRole}${steps('ac')} = ${shownFigure(derived.ac, ruleset)}`,
    thac0: `${shownThac0(base.thac0, ruleset)} ${forRole}${steps('thac0')} = ${shownThac0(derived.thac0, ruleset)}`,
    hp: `${hitDiceInUse(dog, base).join(' + ')} on d${base.dice.sides}${steps('hp')}${isPup ? ', halved for a pup' : ''} = ${rolledHp(dog, ruleset)}`,
    damage: `${isPup || !base.bite ? `${derived.damage} ${isPup ? 'for a pup' : forRole}` : `${base.bite} ${forRole}${steps('damage')} = ${derived.damage}`}${muzzle ? `, but no bite with its ${muzzle.name}` : ''}`,
    move: `${base.move} ${forRole}${steps('move') && `${steps('move')} = ${derived.move}`}`,
    morale: `${base.morale} ${forRole}`,
    price: `${ruleset.roles[dog.role].price} gp for ${roleSource(dog)}${purebred}${extras} = ${priceOf(dog, ruleset)} gp`,
  };
}
