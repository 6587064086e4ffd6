import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Backend } from '../support/backend';

let backend;
let id;

const history = async () => (await backend.ask('app.start')).update.history;
const journal = async (query = {}) =>
  (await backend.ask('journal.search', { lines: 1000, ...query })).pages.flatMap(({ entries }) => entries);
const check = () => backend.ask('play.run', { name: 'dog.check', input: { id, trait: 'loyalty' } });

beforeEach(async () => {
  backend = new Backend();
  await backend.ask('campaign.create', { name: 'Test' });
  ({ id } = await backend.run('dog.create', { name: 'Rex', type: 'mongrel', traits: { loyalty: 7 } }));
});

describe('undo', () => {
  test('survives a restart, with its labels and the journal', async () => {
    const before = await backend.data();
    await backend.run('dog.buy', { count: 70, role: 'war', handler: 'hire' });
    const after = await backend.data();
    backend.launch();
    expect(await backend.data()).toEqual(after);
    expect((await backend.ask('play.undo')).label).toBe('Buy 70 war dogs');
    backend.launch();
    expect(await backend.data()).toEqual(before);
    expect(await journal()).toHaveLength(1);
    await backend.ask('play.redo');
    expect(await backend.data()).toEqual(after);
    expect(await journal()).toHaveLength(72);
  });

  test('is no free reroll', async () => {
    const first = await backend.run('dog.create', {});
    const rolled = (await backend.data()).dogs.at(-1);
    await backend.ask('play.undo');
    expect(await backend.run('dog.create', {})).toEqual(first);
    expect((await backend.data()).dogs.at(-1)).toEqual(rolled);
  });

  test('skips an edit that changed nothing, and keeps 200 steps', async () => {
    await backend.run('dog.edit', { ids: [id], name: 'Rex' });
    expect((await history()).undo.label).toBe('Add Rex');
    for (let step = 1; step <= 205; step++) await backend.run('dog.edit', { ids: [id], name: `Rex ${step}` });
    while (await backend.ask('play.undo'));
    expect((await backend.data()).dogs[0].name).toBe('Rex 5');
  });

  test('leaves no records behind for steps that are gone', async () => {
    const { ids } = await backend.run('dog.buy', { count: 200, role: 'war' });
    await backend.run('dog.edit', { ids, description: 'A long step: 🐕'.repeat(20) });
    for (const request of ['play.undo', 'play.undo', 'play.redo', 'play.undo']) await backend.ask(request);
    await check();
    await backend.ask('play.overrule', { action: 1, line: 0, die: 0, face: 1 });
    const records = await backend.platform.store.read({ from: '', to: '\uffff' });
    expect(records.filter(([key]) => key.includes('/step/'))).toHaveLength(2);
  });

  test('any run of actions, undos, redos and restarts walks the same states', async () => {
    const moves = fc.array(fc.constantFrom('add', 'remove', 'check', 'undo', 'undo', 'redo', 'restart'), {
      maxLength: 20,
    });
    await fc.assert(
      fc.asyncProperty(moves, async (moves) => {
        backend = new Backend();
        await backend.ask('campaign.create', { name: 'Test' });
        const seen = async () => ({ data: await backend.data(), journal: await journal() });
        const states = [await seen()];
        let at = 0;
        for (const move of moves) {
          const dog = states[at].data.dogs[0];
          if (move === 'restart') backend.launch();
          else if (move === 'undo') at -= (await backend.ask('play.undo')) ? 1 : 0;
          else if (move === 'redo') at += (await backend.ask('play.redo')) ? 1 : 0;
          else {
            if (!dog || move === 'add') await backend.run('dog.buy', { count: 20, role: 'sled' });
            else if (move === 'remove') await backend.run('dog.remove', { ids: [dog.id] });
            else await backend.run('dog.check', { id: dog.id, trait: 'loyalty' });
            states.splice(++at, Infinity, await seen());
          }
          expect(await seen()).toEqual(states[at]);
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe('table dice', () => {
  const nerve = () =>
    backend.ask('play.run', { name: 'dog.nerve', input: { id, trait: 'loyalty', masterPresent: true } });
  beforeEach(() => backend.ask('app.changeSettings', { tableDice: true }));

  test('a command waits for each die, across a restart, and changes nothing until the last', async () => {
    const before = await backend.data();
    expect(await nerve()).toEqual({ status: 'needs-die' });
    await expect(backend.ask('play.answer', 13)).rejects.toThrow('A d12 cannot show 13');
    await expect(check()).rejects.toThrow('A die is waiting');
    await backend.ask('play.answer', 9);
    backend.launch();
    expect((await history()).pending.question).toMatchObject({ sides: 12, why: 'Rex: stay near' });
    expect(await backend.data()).toEqual(before);
    expect((await backend.ask('play.answer', 7)).result.outcome).toBe('stays');
    expect((await journal())[0].rolls).toMatchObject([
      { face: 9, table: true },
      { face: 7, table: true },
    ]);
  });

  test('undo takes back one die, and then the command', async () => {
    await nerve();
    await backend.ask('play.answer', 9);
    await backend.ask('play.undo');
    expect((await history()).pending.question.why).toBe('Rex: nerve');
    await backend.ask('play.undo');
    expect(await history()).toMatchObject({ pending: null, undo: { label: 'Add Rex' } });
  });

  test('one die, or the rest, can be handed to the app', async () => {
    await backend.ask('play.run', { name: 'dog.create', input: { type: 'mongrel' } });
    for (const answer of [3, 'app', 4, 'rest']) await backend.ask('play.answer', answer);
    expect((await journal())[0].rolls.map(({ table }) => !!table)).toEqual([true, false, true, false, false]);
    expect((await backend.data()).dogs[1].traits).toMatchObject({ intelligence: 3, aggressiveness: 4 });
  });
});

describe('overruling', () => {
  test('changes one die and keeps the others, in one step', async () => {
    await backend.run('dog.create', { type: 'mongrel' });
    const rolled = (await backend.data()).dogs[1];
    const face = (rolled.traits.loyalty % 10) + 1;
    await backend.ask('play.overrule', { action: 1, line: 0, die: 1, face });
    backend.launch();
    expect((await backend.data()).dogs[1]).toMatchObject({
      name: rolled.name,
      hitDice: rolled.hitDice,
      traits: { ...rolled.traits, loyalty: face },
    });
    expect(await journal()).toHaveLength(2);
    await backend.ask('play.undo');
    expect((await backend.data()).dogs).toHaveLength(1);
  });

  test('is only for the last action, and for a face that the die has', async () => {
    await check();
    await expect(backend.ask('play.overrule', { action: 0, line: 0, die: 0, face: 1 })).rejects.toThrow(
      'Only the dice of the last action',
    );
    await expect(backend.ask('play.overrule', { action: 1, line: 0, die: 0, face: 13 })).rejects.toThrow(
      'cannot show 13',
    );
  });
});

describe('a failed write', () => {
  test.each([
    ['a command', () => backend.run('dog.buy', { count: 40, role: 'war' })],
    ['an undo', () => backend.ask('play.undo')],
    ['an overruling', () => backend.ask('play.overrule', { action: 0, line: 0, die: 0, face: 1 })],
    ['a new campaign', () => backend.ask('campaign.createSample')],
  ])('of %s changes nothing and says so', async (_, act) => {
    const before = await backend.ask('app.start');
    vi.spyOn(backend.platform.store, 'commit').mockRejectedValueOnce(
      Object.assign(new Error('No room'), { name: 'QuotaExceededError' }),
    );
    await expect(act()).rejects.toThrow('The disk is full');
    expect(await backend.ask('app.start')).toEqual(before);
    await backend.run('dog.edit', { ids: [id], name: 'Fang' });
    backend.launch();
    expect((await backend.data()).dogs).toEqual([
      { ...JSON.parse(before.update.opened).dogs[0], name: 'Fang' },
    ]);
  });

  test('sent twice applies once', async () => {
    const { store } = backend.platform;
    const commit = store.commit;
    vi.spyOn(store, 'commit').mockImplementation(async (sent) => {
      await commit(sent);
      await commit({ ...sent, writes: [['shelf', 'garbage']] });
    });
    await backend.run('dog.create', {});
    backend.launch();
    expect((await backend.data()).dogs).toHaveLength(2);
  });
});

test('the journal is paged, and searched by dog', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  for (let roll = 0; roll < 30; roll++) await check();
  await backend.ask('campaign.duplicate', (await backend.data()).info.id);
  await check();
  const first = await backend.ask('journal.search', { lines: 10 });
  const second = await backend.ask('journal.search', { lines: 100, before: first.pages.at(-1).action });
  expect([first.more, second.more]).toEqual([true, false]);
  expect([...first.pages, ...second.pages].map(({ action }) => action)).toEqual(
    [...Array(33).keys()].reverse(),
  );
  expect(await journal({ dogId: id })).toHaveLength(32);
});

test('a command meant for one campaign never lands on its duplicate', async () => {
  const campaignId = (await backend.data()).info.id;
  await backend.ask('campaign.duplicate', campaignId);
  await expect(
    backend.ask('play.run', { name: 'dog.remove', input: { ids: [id] }, campaignId }),
  ).rejects.toThrow('Another campaign');
});

test('an unknown request or a bad payload is refused', async () => {
  await expect(backend.ask('constructor')).rejects.toThrow('does not do');
  await expect(backend.ask('play.run', { name: 'toString', input: {} })).rejects.toThrow('Name');
  await expect(backend.run('dog.setTrait', { id, trait: 'loyalty', score: 14 })).rejects.toThrow(
    'Score: must be a whole number from 1 to 10.',
  );
  await expect(backend.ask('campaign.open', '../other')).rejects.toThrow('pattern');
  await expect(backend.ask('app.changeSettings', { zoom: 40 })).rejects.toThrow('Zoom');
});
