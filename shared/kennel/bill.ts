import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import type { DogType, Role } from '../model/vocabulary';
import { handlerLimit } from './handlers';
import { priceOf } from './stats';

export interface Purchase {
  count: number;
  role: Role;
  type: DogType;
  shipping: number;
}

export interface Bill {
  each: number;
  gold: number;
  /** Ordinary handlers needed for them all; 0 for dogs with no role. */
  handlers: number;
  /** Dogs beyond the one handler's limit. */
  loose: number;
  /** For one person to acclimate them all to an owner, a team at a time. */
  months: number;
}

export function purchaseBill(
  purchase: Purchase,
  ruleset: Ruleset,
  handler?: Pick<Person, 'charisma' | 'loyaltyBonus'>,
): Bill {
  const { count, role } = purchase;
  const each = priceOf(purchase, ruleset);
  const ordinary = role === 'none' ? 0 : ruleset.roles[role].dogsPerHandler;
  const limit = handler ? handlerLimit({ ...handler, role }, ruleset) : 0;
  return {
    each,
    gold: each * count,
    handlers: ordinary ? Math.ceil(count / ordinary) : 0,
    loose: Math.max(0, count - limit),
    months: Math.ceil(count / (limit || ordinary || 1)),
  };
}
