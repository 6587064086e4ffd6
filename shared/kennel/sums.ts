import type { Dog, Overrides } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { roleNames, type Trait } from '../model/vocabulary';
import { capitalised, signed } from '../words';
import { shownFigure, shownThac0 } from './armour';
import { baseThac0, dogStats, hitDiceInUse, modifiersFor, priceOf, rolledHp } from './stats';

/** How each statistic comes about, before any override. */
export function statSums(dog: Dog, ruleset: Ruleset): Record<keyof Overrides, string> {
  const base = ruleset.roles[dog.role];
  const derived = dogStats({ role: dog.role, ...dog.traits }, ruleset);
  const forRole = `for ${dog.role === 'none' ? 'a dog with no role' : `a ${roleNames[dog.role]}`}`;
  const direction = ruleset.house.ascendingAc ? -1 : 1;
  const from = (trait: Trait, column: 'ac' | 'toHit' | 'damage' | 'hp', sign = 1) => {
    const amount = modifiersFor(dog.traits[trait], ruleset)[column] * sign;
    return amount ? `, ${signed(amount)} for ${capitalised(trait)} ${dog.traits[trait]}` : '';
  };
  const purebred = dog.type === 'mongrel' ? '' : `, × ${ruleset.house.purebredMultiple} for a purebred`;
  return {
    ac: `${shownFigure(base.ac, ruleset)} ${forRole}${from('strength', 'ac', direction)} = ${shownFigure(derived.ac, ruleset)}`,
    thac0: `${shownThac0(baseThac0(dog.role, ruleset), ruleset)} ${forRole}${from('aggressiveness', 'toHit', -direction)} = ${shownThac0(derived.thac0, ruleset)}`,
    hp: `${hitDiceInUse(dog, ruleset).join(' + ')} on d8, ${signed(base.hitBonus)} ${forRole}${from('strength', 'hp')} = ${rolledHp(dog, ruleset)}`,
    damage: `${base.bite} ${forRole}${from(ruleset.house.damageTrait, 'damage')} = ${derived.damage}`,
    move: `${base.move} ${forRole}`,
    morale: `${base.morale} ${forRole}`,
    price: `${base.price} gp ${forRole}${purebred}${dog.shipping ? `, + ${dog.shipping} gp shipping` : ''} = ${priceOf(dog, ruleset)} gp`,
  };
}
