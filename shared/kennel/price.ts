import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { schoolingPrice } from './schooling';

type Priced = Pick<Dog, 'role' | 'type' | 'shipping'> & Partial<Pick<Dog, 'skills' | 'gear'>>;

export const priceMultiple = ({ type }: Pick<Dog, 'type'>, { house }: Ruleset): number =>
  type === 'mongrel' ? 1 : house.purebredMultiple;

/** What is added to the price of the dog itself, by what it is for. */
export const priceExtras = ({ shipping, skills = [], gear = [] }: Priced, ruleset: Ruleset) => ({
  schooling: schoolingPrice({ skills }, ruleset),
  gear: gear.reduce((sum, { price }) => sum + price, 0),
  shipping,
});

export const priceOf = (dog: Priced, ruleset: Ruleset, multiple = priceMultiple(dog, ruleset)): number =>
  Object.values(priceExtras(dog, ruleset)).reduce(
    (sum, gold) => sum + gold,
    ruleset.roles[dog.role].price * multiple,
  );

/** Its price, unless the GM or a seller has set another. */
export const askingPrice = (dog: Dog, ruleset: Ruleset): number =>
  dog.overrides.price ?? priceOf(dog, ruleset);
