import { flawsOf } from '@houndmaster/rules/kennel/market';
import { schoolingPrice } from '@houndmaster/rules/kennel/schooling';
import { readiness } from '@houndmaster/rules/kennel/readiness';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import { copyOf } from '@houndmaster/rules/play/state';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { priceList } from '@houndmaster/rules/print/price-list';
import { expect, test } from 'vitest';
import { Table } from '../support/table';

const roll = (table, settlement = 'city', options = {}) =>
  table.campaign.markets.get(table.run('market.roll', { settlement }, options).id);

const many = (settlement, times = 60) =>
  Array.from({ length: times }, (_, seed) => roll(new Table({ seed }), settlement).stock);

test.each([
  ['village', 2, 5],
  ['town', 4, 10],
])('a %s has from %i to %i dogs', (settlement, least, most) => {
  const sizes = many(settlement).map(({ length }) => length);
  expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([least, most]);
});

test('each breed has one multiple of 2 to 10 at a seller’s, and one dog in six has a flaw', () => {
  const { ruleset } = new Table().campaign;
  const stocks = many('city');
  const seen = new Set();
  for (const stock of stocks) {
    const multiples = new Map();
    for (const dog of stock) {
      const multiple = (dog.overrides.price - schoolingPrice(dog, ruleset)) / ruleset.roles[dog.role].price;
      expect(multiple).toBe(dog.type === 'mongrel' ? 1 : (multiples.get(dog.breed) ?? multiple));
      multiples.set(dog.breed, multiple);
      seen.add(multiple);
    }
  }
  expect([...seen].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const dogs = stocks.flat();
  expect(dogs.filter((dog) => flawsOf(dog).length).length / dogs.length).toBeCloseTo(1 / 6, 1);
  expect(dogs.filter(({ type, falsePedigree }) => type === 'mongrel' && falsePedigree)).toEqual([]);
});

test('stock is in no kennel or warning, and the players get it only once it is revealed, with no flaw', () => {
  const table = new Table();
  table.run('rules.edit', { market: { ...table.campaign.ruleset.market, flawOneIn: 1 } });
  const market = roll(table);
  expect([
    table.campaign.dogs.size,
    readiness(table.campaign),
    forPlayers(table.campaign).markets.size,
  ]).toEqual([0, [], 0]);
  table.run('market.edit', { id: market.id, revealed: true });
  const known = forPlayers(table.campaign).markets.get(market.id);
  expect([market.stock.flatMap(flawsOf).length, known.stock.flatMap(flawsOf)]).toEqual([
    market.stock.length,
    [],
  ]);
  expect(priceList(table.campaign, market)).toEqual(priceList(table.campaign, known));
});

test('a dog that is bought keeps its flaw, joins its buyer’s team and starts to bond; it cannot be bought twice', () => {
  const table = new Table();
  table.run('rules.edit', { market: { ...table.campaign.ruleset.market, flawOneIn: 1 } });
  const { id, stock } = roll(table);
  const offered = copyOf(stock.find(({ role }) => role !== 'none'));
  const buyerId = table.addPerson({ handles: [offered.role] });
  table.run('market.setPrice', { id, dogId: offered.id, price: 33 });
  const dog = table.dog(table.run('market.buy', { id, dogId: offered.id, buyerId }).id);
  expect(table.entries[0].text).toBe(`Hild buys ${dog.name} for 33 gp.`);
  expect(dog).toMatchObject({
    masterId: buyerId,
    clocks: [{ personId: buyerId, goal: 'alpha' }],
    traits: offered.traits,
  });
  expect([flawsOf(dog), table.state().teams[0].dogIds]).toEqual([flawsOf(offered), [dog.id]]);
  expect(() => table.run('market.buy', { id, dogId: offered.id, buyerId })).toThrow('no longer for sale');
});

test('stock follows a change of the rules', () => {
  const table = new Table();
  const { id, stock } = roll(table);
  const [first] = stock;
  const roles = copyOf(table.campaign.ruleset.roles);
  roles[first.role].hitDice = 12;
  table.run('rules.edit', { roles });
  expect(maxHp(first, table.campaign.ruleset)).toBeGreaterThanOrEqual(12);
  const { type, breed } = stock.find(({ breed }) => breed);
  table.run('rules.renameBreed', { type, from: breed, to: 'Moor hound' });
  expect(table.campaign.markets.get(id).stock.map(({ breed }) => breed)).not.toContain(breed);
});

test('a third of the dogs for sale are young, half are adults and a sixth are old', () => {
  const dogs = many('city').flat();
  for (const [stage, share] of Object.entries({ young: 1 / 3, adult: 1 / 2, old: 1 / 6 }))
    expect(dogs.filter((dog) => dog.stage === stage).length / dogs.length).toBeCloseTo(share, 1);
});
