import { faces } from '../dice/notation';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { traitsFrom, type DogType, type Role, type Schooling } from '../model/vocabulary';
import { handlerLimit, teamControl } from './handlers';
import { clampScore } from './modifiers';
import { priceOf } from './price';
import { school, type Pupil } from './schooling';
import { inbornSkills } from './skills';
import { dogsWorth } from './beasts';

export interface Purchase {
  count: number;
  role: Role;
  type: DogType;
  shipping: number;
  schooling?: Schooling;
}

export interface Bill {
  /** Schooled dogs differ in price, and this is then their average. */
  each: number;
  gold: number;
  /** Ordinary handlers needed for them all; 0 for dogs with no role. */
  handlers: number;
  /** New dogs for which the one handler has no room. */
  loose: number;
  /** For one person to acclimate them all to an owner, a team at a time. */
  months: number;
  /** In gp a month. */
  feed: number;
  wagesEach: number;
}

/** How many dogs of a role are in a person's teams. */
export const dogsHandled = (campaign: Campaign, handlerId: Id, role: Role): number =>
  teamControl(campaign)
    .filter(({ team }) => team.handlerId === handlerId && team.role === role)
    .flatMap(({ within, over }) => [...within, ...over])
    .reduce((sum, dog) => sum + dogsWorth(dog), 0);

function averagePrice(purchase: Purchase, ruleset: Ruleset): number {
  const { role, type, schooling = 'green' } = purchase;
  const prices = faces(1, 10).map((die) => {
    const traits = traitsFrom((trait) => clampScore(die + ruleset.types[type].bonus[trait]));
    const dog: Pupil = {
      role,
      traits,
      skills: inbornSkills(type, ruleset),
      lessons: [],
      slotsForfeited: false,
    };
    school(dog, schooling, ruleset);
    return priceOf({ ...purchase, skills: dog.skills }, ruleset);
  });
  return Math.round(prices.reduce((sum, price) => sum + price) / prices.length);
}

export function purchaseBill(
  purchase: Purchase,
  ruleset: Ruleset,
  handler?: Pick<Person, 'charisma' | 'loyaltyBonus'>,
  alreadyHandled = 0,
): Bill {
  const { count, role } = purchase;
  const each = averagePrice(purchase, ruleset);
  const ordinary = role === 'none' ? 0 : ruleset.roles[role].dogsPerHandler;
  const limit = handler ? handlerLimit({ ...handler, role }, ruleset) : 0;
  return {
    each,
    feed: count * ruleset.keep.feed[ruleset.roles[role].size],
    wagesEach: ruleset.keep.wages,
    gold: each * count,
    handlers: ordinary ? Math.ceil(count / ordinary) : 0,
    loose: Math.max(0, count - Math.max(0, limit - alreadyHandled)),
    months: Math.ceil(count / (limit || ordinary || 1)),
  };
}
