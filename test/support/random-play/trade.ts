import { rollCandidates } from '@houndmaster/rules/kennel/candidates';
import { buildIds } from '@houndmaster/rules/model/builds';
import { classIds } from '@houndmaster/rules/model/figure-vocabulary';
import { handledRoles, schoolingIds, settlementIds } from '@houndmaster/rules/model/vocabulary';
import { anyId, livingId, livingPeopleOf, placeInList, rowsIn, someIds } from './choices';

function dogForSale(campaign, random) {
  const { id, stock } = random.oneOf(rowsIn(campaign, 'markets'));
  return { id, dogId: random.oneOf(stock).id };
}

/** The party grid, schooling, gear, pictures and markets. */
export const tradeInputs = {
  'party.save': (campaign, random) => ({
    rows: [...random.noneOrSomeOf(campaign.people.keys(), 2), undefined].map((id) => ({
      id,
      name: random.text('Person'),
      role: random.oneOf([null, ...handledRoles]),
      ...random.someFields({
        class: random.oneOf(classIds),
        level: random.between(1, 9),
        hp: random.between(1, 40),
      }),
    })),
  }),

  'party.giveDogs': (campaign, random) => ({
    dogs: rollCandidates(campaign, random.someOf(livingPeopleOf(campaign)), random.between(1, 1e6)).map(
      ([dog]) => dog,
    ),
    schooling: random.oneOf(schoolingIds),
  }),

  'dog.school': (campaign, random) => ({
    ids: someIds(campaign, random, 'dogs'),
    schooling: random.oneOf(['trained', 'veteran']),
  }),

  'dog.wear': (campaign, random) => ({
    ids: someIds(campaign, random, 'dogs'),
    name: random.oneOf(['A red ribbon', ...campaign.ruleset.gear.items.map(({ name }) => name)]),
  }),

  'dog.takeOff': (campaign, random) => {
    const { id, index } = placeInList(campaign, random, 'gear');
    return { id, name: campaign.dogs.get(id).gear[index].name };
  },

  'dog.setPicture': (campaign, random) => ({
    id: anyId(campaign, random, 'dogs'),
    ...random.someFields({
      build: random.oneOf([null, ...buildIds]),
      portrait: random.oneOf([null, '0123456789ab']),
    }),
  }),

  'market.roll': (_, random) => ({ settlement: random.oneOf(settlementIds.slice(0, 2)) }),
  'market.edit': (campaign, random) => ({
    id: anyId(campaign, random, 'markets'),
    ...random.someFields({ name: random.text('Market'), revealed: random.flag() }),
  }),
  'market.setPrice': (campaign, random) => ({
    ...dogForSale(campaign, random),
    price: random.between(0, 500),
  }),
  'market.buy': (campaign, random) => ({
    ...dogForSale(campaign, random),
    buyerId: livingId(campaign, random),
  }),
  'market.remove': (campaign, random) => ({ id: anyId(campaign, random, 'markets') }),
};
