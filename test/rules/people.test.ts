import { defaultRuleset, handlerLimit } from '@houndmaster/rules';
import { purchaseBill } from '@houndmaster/rules/kennel/bill';
import { handlersByDog, teamControl } from '@houndmaster/rules/kennel/handlers';
import { readiness } from '@houndmaster/rules/kennel/readiness';
import { standingOf } from '@houndmaster/rules/kennel/relations';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const handled = (table) => [...handlersByDog(table.campaign).keys()];
const concerns = (table) => readiness(table.campaign).map(({ text }) => text);

describe('handlers', () => {
  test.each([
    [3, 2, 8],
    [13, 2, 8],
    [14, 3, 9],
    [15, 5, 11],
    [16, 6, 12],
    [17, 8, 14],
    [18, 10, 16],
    [19, 12, 18],
    [23, 20, 26],
    [24, 22, 28],
    [25, 22, 28],
  ])('Charisma %i commands %i war dogs or %i sled dogs', (charisma, war, sled) => {
    expect(['war', 'sled', 'none'].map((role) => handlerLimit({ role, charisma }))).toEqual([war, sled, 0]);
  });

  test('a typed bonus replaces the table’s', () => {
    expect([0, 5].map((loyaltyBonus) => handlerLimit({ role: 'guard', charisma: 18, loyaltyBonus }))).toEqual(
      [4, 9],
    );
  });

  test('split teams share one limit, and the GM picks who is within it', () => {
    const table = new Table();
    const masterId = table.addPerson({ handles: ['war'] });
    const [a, b, c] = [1, 2, 3].map(() => table.addDog({ role: 'war', masterId }));
    expect(handled(table)).toEqual([a, b]);
    const { id } = table.run('team.split', { id: teamControl(table.campaign)[0].team.id, dogIds: [b, c] });
    expect(handled(table)).toEqual([a, b]);
    table.run('team.favour', { id, dogId: c });
    expect(handled(table)).toEqual([c, b]);
    table.run('dog.setStatus', { ids: [c], status: 'dead' });
    expect(handled(table)).toEqual([b, a]);
  });

  test('a team is of one role, and an untrained handler gets a warning', () => {
    const table = new Table();
    const handlerId = table.addPerson();
    const [war, guard] = ['war', 'guard'].map((role) => table.addDog({ role }));
    expect(() => table.run('team.create', { dogIds: [war], handlerId })).toThrow(
      'Hild is not a war-dog handler',
    );
    const [teamId] = table.run('team.create', { dogIds: [war], handlerId }, { force: true }).ids;
    expect(() => table.run('team.assign', { dogIds: [guard], teamId })).toThrow('A team is of one role');
    table.run('dog.edit', { ids: [war], role: 'sled' });
    expect(table.campaign.teams.size).toBe(0);
  });
});

describe('relations', () => {
  test('a dog made on the sheet knows its master; a bought one does not', () => {
    const table = new Table();
    const masterId = table.addPerson({ handles: ['war'] });
    const made = table.addDog({ role: 'war', masterId });
    const [bought] = table.run('dog.buy', { count: 1, role: 'war', buyerId: masterId }).ids;
    expect(table.dog(made)).toMatchObject({ alphaId: masterId, ownerIds: [masterId] });
    expect(table.dog(bought)).toMatchObject({ masterId, alphaId: null, ownerIds: [] });
    expect(handled(table)).toEqual([made]);
  });

  test('correcting the master on the sheet moves alpha and team, and adds an owner', () => {
    const table = new Table();
    const [hild, odo] = ['Hild', 'Odo'].map((name) => table.addPerson({ name, handles: ['war'] }));
    const id = table.addDog({ role: 'war', masterId: hild });
    table.run('dog.setMaster', { ids: [id], masterId: odo });
    expect(table.dog(id)).toMatchObject({ masterId: odo, alphaId: odo, ownerIds: [hild, odo] });
    expect(teamControl(table.campaign).map(({ team }) => team.name)).toEqual(['Odo’s war dogs']);
  });

  test('master, alpha, owner and handler can be four people', () => {
    const table = new Table();
    const [master, alpha, owner, handler] = ['A', 'B', 'C', 'D'].map((name) => table.addPerson({ name }));
    const ids = [table.addDog({ role: 'guard', masterId: master })];
    table.run('dog.setStanding', { ids, personId: alpha, standing: 'alpha' });
    table.run('dog.setAcclimated', { ids, to: 'people', id: owner, acclimated: true });
    table.run('dog.setAcclimated', { ids, to: 'people', id: master, acclimated: false });
    table.run('team.handOver', { dogIds: ids, handlerId: handler, role: 'guard' });
    const dog = table.dog(ids[0]);
    expect(dog).toMatchObject({ masterId: master, alphaId: alpha, ownerIds: [owner] });
    expect([master, alpha, owner].map((id) => standingOf(dog, id))).toEqual(['pack', 'alpha', 'stranger']);
    expect(handlersByDog(table.campaign).get(dog.id).id).toBe(handler);
  });

  test('the whole party becomes pack and owners in one action', () => {
    const table = new Table();
    const [hild, odo] = ['Hild', 'Odo'].map((name) => table.addPerson({ name }));
    const innkeeper = table.addPerson({ name: 'Innkeeper', kind: 'npc' });
    const { ids } = table.run('dog.buy', { count: 2, role: 'guard', buyerId: hild });
    table.run('party.bond', { ids });
    for (const dog of ids.map((id) => table.dog(id))) {
      expect([hild, odo, innkeeper].map((id) => standingOf(dog, id))).toEqual(['alpha', 'pack', 'stranger']);
      expect(dog.ownerIds).toEqual([hild, odo]);
    }
  });

  test('removing a person leaves the team and no trace of him, and undo brings all back in order', () => {
    const table = new Table({ sample: true });
    const before = table.state();
    const { id } = table.person('Hild');
    table.run('person.remove', { ids: [id] });
    expect(table.dog('Brutus')).toMatchObject({ masterId: null, alphaId: null });
    expect(table.dog('Sentry').standing).not.toHaveProperty(String(id));
    expect(table.state().teams[0].handlerId).toBeNull();
    table.undo();
    expect(table.state()).toEqual(before);
  });
});

describe('buying in bulk', () => {
  const order = { count: 200, role: 'war', type: 'mongrel', shipping: 0 };

  test('the bill for 200 mongrel war dogs', () => {
    expect(purchaseBill(order, defaultRuleset)).toMatchObject({
      gold: 4000,
      handlers: 100,
      loose: 200,
      months: 100,
    });
    expect(purchaseBill(order, defaultRuleset, { charisma: 18, loyaltyBonus: null })).toMatchObject({
      loose: 190,
      months: 20,
    });
  });

  test('one Charisma 18 handler leaves 190 loose', () => {
    const table = new Table();
    const handler = table.addPerson({ charisma: 18, handles: ['war'] });
    expect(table.run('dog.buy', { count: 200, role: 'war', handler }).gold).toBe(4000);
    expect(teamControl(table.campaign)[0].over).toHaveLength(190);
    expect(table.state().dogs.every(({ type }) => type === 'mongrel')).toBe(true);
  });

  test('hired handlers take them all, and one undo takes it back', () => {
    const table = new Table();
    const before = table.state();
    table.run('dog.buy', { ...order, handler: 'hire' });
    expect([table.campaign.people.size, handled(table).length]).toEqual([100, 200]);
    table.undo();
    expect(table.state()).toEqual(before);
  });

  test('names stay unique past the lists', () => {
    const table = new Table();
    for (const count of [100, 4000, 50]) table.run('dog.buy', { count, role: 'sled' });
    for (const count of [2, 2]) table.run('dog.buy', { count, role: 'sled', stem: 'Rex' });
    const names = table.state().dogs.map(({ name }) => name);
    expect(new Set(names).size).toBe(4154);
    expect(names.slice(-4)).toEqual(['Rex 1', 'Rex 2', 'Rex 3', 'Rex 4']);
  });

  test('five dogs called Rex stay five dogs', () => {
    const table = new Table();
    const ids = [1, 2, 3, 4, 5].map(() => table.addDog({ name: 'Rex' }));
    table.run('dog.edit', { ids: [ids[2]], role: 'war' });
    table.run('dog.remove', { ids: [ids[0]] });
    expect(table.state().dogs.map(({ role }) => role)).toEqual(['none', 'war', 'none', 'none']);
  });

  test('the campaign’s limit is named', () => {
    const table = new Table();
    table.addDog();
    expect(() => table.run('dog.buy', { count: 50_000, role: 'war' })).toThrow('at most 50,000 dogs');
  });
});

describe('readiness', () => {
  test('says what is wrong in plain words, until it is mended', () => {
    const table = new Table();
    const masterId = table.addPerson();
    table.addDog({ name: 'Brutus', role: 'war', masterId, schooling: 'trained' });
    expect(concerns(table)).toEqual(['Brutus has no war-dog handler: it will attack at random.']);
    table.run('person.setHandler', { id: masterId, role: 'war', handles: true });
    expect(concerns(table)).toEqual([]);
    for (const name of ['Fang', 'Rex', 'Grip'])
      table.addDog({ name, role: 'war', masterId, schooling: 'trained' });
    expect(concerns(table)).toEqual(['Rex and Grip are over Hild’s limit: they will attack at random.']);
  });

  test('mistreatment and desertion are flagged as secrets', () => {
    const table = new Table();
    const id = table.addDog({ name: 'Rex', masterId: table.addPerson(), schooling: 'trained' });
    table.run('mistreatment.add', { id, text: 'Kicked' });
    table.run('dog.editSecrets', { id, deserting: true });
    expect(table.dog(id).mistreatment).toEqual([{ day: 0, text: 'Kicked' }]);
    expect(readiness(table.campaign)).toMatchObject([
      { text: 'Rex is about to desert.', secret: true },
      { text: expect.stringContaining('druids and rangers'), secret: true },
    ]);
  });
});
