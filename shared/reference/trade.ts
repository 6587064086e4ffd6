import { gearWorkings } from '../kennel/gear';
import { syllabusOf } from '../kennel/schooling';
import { roleIds, settlementIds } from '../model/vocabulary';
import { count, listed } from '../words';
import { roleTitle, rule, type Chapter } from './rule';

export const tradeRules: Chapter<'trade'> = {
  schooling: rule(
    'R',
    'Green, trained and veteran',
    ({ schooling }) =>
      `A green dog has only its inborn skills. A trained dog has spent its slots down its role’s list, passing over what it knows, what does not fit and what lacks a prerequisite. A veteran also has the next ${count(schooling.veteranSkills, 'skill')} of the list, as acquired skills. A new dog is green unless the GM asks.`,
    (ruleset) => [
      ['Role', 'In order'],
      ...roleIds.map((role) => [
        roleTitle(role),
        syllabusOf(role, ruleset)
          .map(({ name }) => name)
          .join(', '),
      ]),
    ],
  ),
  'schooling-price': rule(
    'R',
    'The price of schooling',
    ({ schooling }) =>
      `Each slot spent adds ${schooling.goldPerSlot} gp to a dog’s price, and each acquired skill ${schooling.goldPerAcquired} gp. A purebred’s multiple does not apply to these, or to gear.`,
  ),
  gear: rule(
    'R',
    'Gear',
    ({ gear }) =>
      `Gear changes a dog’s statistics for as long as it is worn, except those that the GM has typed over. A dog wears one barding. A war dog’s AC already counts a studded coat and a spiked collar, so barding does ${gear.warCoat} less for it.`,
    (ruleset) => [
      ['Item', 'Price, gp', 'Barding', 'Does'],
      ...ruleset.gear.items.map((item) => [
        item.name,
        item.price,
        item.barding ? 'yes' : 'no',
        gearWorkings(item, null, ruleset) || '–',
      ]),
    ],
  ),
  market: rule(
    'R',
    'A market',
    ({ market }) =>
      `A seller has ${listed(settlementIds.map((id) => `${market.stock[id]} dogs in a ${id}`))}, of mixed breeds, roles, ages and schooling. Each seller asks from ${market.leastMultiple} to ${market.mostMultiple} times the base price for each breed. A dog for sale is in no party, fight or warning, and has no card. Buying it starts its buyer’s bond with it.`,
  ),
  flaws: rule(
    'R',
    'Secret flaws',
    ({ market }) =>
      `One dog in ${market.flawOneIn} at a market has a secret flaw: it thinks itself alpha, it has been mistreated, or its pedigree is false. A flaw does not lower the price.`,
  ),
};
