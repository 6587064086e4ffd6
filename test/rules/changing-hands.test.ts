import { batchesFor, monthsFor } from '@houndmaster/rules/bonds/jobs';
import { adoptableBy } from '@houndmaster/rules/bonds/orphans';
import { dogsHandled, purchaseBill } from '@houndmaster/rules/kennel/bill';
import { decisions } from '@houndmaster/rules/time/decisions';
import { expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

function winOver(table, ids, personId) {
  table.advance(70);
  table.run('bond.confirm', { ids, personId });
  table.advance(200);
  return table.entries.find(({ text }) => text.includes('master and alpha'));
}

test('a bought dog bonds with its buyer, under the rule for sales', () => {
  const table = new TrainingTable();
  const buyerId = table.addPerson();
  const { ids } = table.run('dog.buy', { count: 1, role: 'war', buyerId });
  expect(winOver(table, ids, buyerId).rule).toBe('adoption-rulings');
  expect(table.dog(ids[0])).toMatchObject({ alphaId: buyerId, bought: false, clocks: [] });
});

test('the clocks of 200 bought dogs take one line, no table dice and one decision', () => {
  const table = new TrainingTable();
  const buyerId = table.addPerson();
  table.run('dog.buy', { count: 200, role: 'war', buyerId }, { tableDice: true });
  const lines = table.entries.filter(({ rule }) => !['traits', 'price'].includes(rule));
  expect(lines.map(({ rolls }) => rolls ?? [])).toEqual([[]]);
  table.advance(70);
  expect(table.entries.filter(({ text }) => text.includes('The dice set'))).toEqual([]);
  expect(decisions(table.campaign).map(({ dogs }) => dogs.length)).toEqual([200]);
});

test('a buyer who was named by mistake does not take the dog back', () => {
  const table = new TrainingTable();
  const [buyerId, masterId] = [table.addPerson(), table.addPerson({ name: 'Mira' })];
  const { ids } = table.run('dog.buy', { count: 1, role: 'war', buyerId });
  table.run('dog.setMaster', { ids, masterId });
  winOver(table, ids, buyerId);
  expect(table.dog(ids[0]).masterId).toBe(masterId);
});

test('a masterless dog that is given to someone has a master at once', () => {
  const table = new TrainingTable();
  const [personId, rex] = [table.addPerson(), table.addDog()];
  table.run('bond.adopt', { ids: [rex], personId });
  expect(table.dog(rex)).toMatchObject({ masterId: personId, alphaId: null });
  expect(table.entries.map(({ rule }) => rule)).not.toContain('adoption');
});

test('a pack member may adopt only that pack’s orphans, under the rule for a death', () => {
  const table = new TrainingTable();
  const [masterId, personId] = [table.addPerson(), table.addPerson({ name: 'Mira' })];
  const [rex] = ['Rex', 'Fang'].map((name) => table.addDog({ name, masterId }));
  table.run('dog.setStanding', { ids: [rex], personId, standing: 'pack' });
  table.run('person.die', { id: masterId });
  expect(adoptableBy(decisions(table.campaign)[0].dogs, personId)).toMatchObject([{ name: 'Rex' }]);
  table.run('bond.adopt', { ids: [rex], personId });
  table.advance(200);
  expect(table.entries.at(-1).rule).toBe('adoption');
});

test('the bill counts the dogs that a handler already has', () => {
  const table = new TrainingTable();
  const { ruleset } = table.campaign;
  const handler = table.addPerson();
  table.run('dog.buy', { count: 2, role: 'war', handler }, { force: true });
  const order = { count: ruleset.roles.war.dogsPerHandler + 2, role: 'war', type: 'mongrel', shipping: 0 };
  const handled = dogsHandled(table.campaign, handler, 'war');
  expect(purchaseBill(order, ruleset, table.person(handler), handled).loose).toBe(4);
});

test('handlers acclimate side by side, and a new place comes and goes with the work', () => {
  const table = new TrainingTable();
  const { ids } = table.run('dog.buy', { count: 40, role: 'war', handler: 'hire' });
  const dogs = ids.map((id) => table.dog(id));
  const months = (workerId) =>
    monthsFor(batchesFor(table.campaign, dogs, { kind: 'place', placeId: 0 }, workerId).batches);
  const [{ handlerId }] = table.campaign.teams.values();
  expect([months(null), months(handlerId)]).toEqual([1, table.campaign.teams.size]);

  const before = table.state();
  const input = { ids, aim: { kind: 'new-place', name: 'The mill' } };
  table.run('job.start', input);
  expect(table.state().places).toMatchObject([{ id: dogs[0].clocks[0].placeId, name: 'The mill' }]);
  table.undo();
  expect(table.state()).toEqual(before);
  const workerId = table.addPerson();
  expect(() => table.run('job.start', { ...input, workerId })).toThrow('is not one');
  expect(table.campaign.places.size).toBe(0);
});
