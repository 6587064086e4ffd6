import { beforeEach, expect, test } from 'vitest';
import { Backend } from '../support/backend';

let backend;
let id;

const history = async () => (await backend.ask('app.start')).update.history;
const journal = async () =>
  (await backend.ask('journal.search', { lines: 100 })).pages.flatMap(({ entries }) => entries);
const nerve = () => backend.run('dog.nerve', { id, trait: 'loyalty', masterPresent: true });

beforeEach(async () => {
  backend = new Backend();
  await backend.ask('campaign.create', { name: 'Test' });
  ({ id } = await backend.run('dog.create', { name: 'Rex', type: 'mongrel', traits: { loyalty: 7 } }));
  await backend.ask('app.changeSettings', { tableDice: true });
});

/** The dog holds on a 1. Overruled to a 12, it needs a second die. */
async function overruleToAFailure() {
  await nerve();
  await backend.ask('play.answer', 1);
  const before = [await backend.data(), await journal(), await history()];
  expect(await backend.ask('play.overrule', { action: 1, line: 0, die: 0, face: 12 })).toEqual({
    status: 'needs-die',
  });
  return before;
}

test.each(['play.cancelRoll', 'play.undo'])(
  'an overrule that is given up by %s leaves the roll as it fell',
  async (request) => {
    const before = await overruleToAFailure();
    backend.launch();
    await backend.ask(request);
    expect([await backend.data(), await journal(), await history()]).toEqual(before);
  },
);

test('an overrule that is finished after a restart replaces the roll, as one step', async () => {
  await overruleToAFailure();
  backend.launch();
  await backend.ask('play.answer', 12);
  expect((await journal()).map(({ text }) => text).slice(0, -1)).toEqual(['Rex bolts.']);
  await backend.ask('play.undo');
  expect((await history()).undo.label).toBe('Add Rex');
});

test('what is typed while a die waits is stored, and the roll goes on from where it was', async () => {
  await nerve();
  await backend.ask('play.answer', 12);
  await backend.run('dog.edit', { ids: [id], name: 'Fang' });
  await backend.run('memory.add', { ids: [id], text: 'The flood' });
  backend.launch();
  expect((await history()).pending.question.why).toBe('Fang: stay near');
  await backend.ask('play.answer', 1);
  expect((await journal())[0].text).toBe('Fang stops, but stays near its master.');
  expect((await backend.data()).dogs[0].memories).toHaveLength(1);
});

test('what would roll, pass time or spoil the waiting roll is refused, and changes nothing', async () => {
  await nerve();
  const before = [await backend.data(), await history()];
  for (const [name, input] of [
    ['dog.create', {}],
    ['dog.suggest', { id, field: 'name' }],
    ['time.advance', { spans: [{ days: 1 }] }],
    ['dog.remove', { ids: [id] }],
  ])
    await expect(backend.run(name, input)).rejects.toThrow('A die is waiting');
  await backend.ask('play.answer', 1);
  await backend.ask('play.undo');
  expect(await backend.data()).toEqual(before[0]);
});

test('an edit during an overrule is stored, and the roll stands as it fell', async () => {
  const [, lines] = await overruleToAFailure();
  await backend.run('dog.edit', { ids: [id], description: 'Brindled' });
  expect(await history()).toMatchObject({ pending: null, undo: { label: 'Edit Rex' } });
  expect(await journal()).toEqual(lines);
});
