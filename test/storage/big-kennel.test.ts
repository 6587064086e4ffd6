import { beforeEach, expect, test, vi } from 'vitest';
import { readCampaignFile } from '../../src-main/files/campaign-file';
import { readWhole } from '../support/files';
import { Keeper } from './keeper';

let backend, ids;

const latestCopy = async () => (await backend.copies('recovery'))[0];
const parts = () => [...backend.folders.recovery.files.keys()].filter((file) => file.endsWith('.part'));

beforeEach(async () => {
  backend = await Keeper.saturday();
  ({ ids } = await backend.run('dog.buy', { count: 1500, role: 'war' }));
  await backend.library.finishCopies();
});

test('after edits, removals, undos and restarts, the recovery copy holds what an export does', async () => {
  const steps = [
    () => backend.run('dog.edit', { ids: [ids[700]], name: '"campaign":{"dogs":[' }),
    () => backend.run('dog.remove', { ids: ids.slice(100, 400) }),
    () => backend.launch(),
    () => backend.ask('play.undo'),
    () => backend.run('dog.remove', { ids }),
    () => backend.ask('play.undo'),
  ];
  for (const step of steps) {
    await step();
    const copy = await backend.contentsOf(await latestCopy());
    expect(JSON.stringify(copy.campaign)).toBe(JSON.stringify(readWhole(await backend.exported()).campaign));
  }
}, 60_000);

test('an edit writes few of the other dogs again, even after a restart', async () => {
  backend.launch();
  await backend.started();
  const write = vi.spyOn(backend.folders.recovery, 'write');
  await backend.run('dog.edit', { ids: [ids[700]], name: 'Fang' });
  await backend.library.finishCopies();
  const written = write.mock.calls.map(([, bytes]) => Buffer.from(bytes).toString()).join();
  expect(written).toContain('"name":"Fang"');
  expect(written.match(/"hitDice":\[/g).length).toBeLessThan(200);
});

test('a lost store comes back whole, on this computer or from the second folder', async () => {
  const stick = await backend.useStick();
  await backend.addDog('Last');
  const names = await backend.names();
  backend.loseStore();
  const other = new Keeper();
  await other.useStick(stick);
  await other.ask('backups.restore', { ...(await other.copies('recovery', 'second'))[0], asCopy: false });
  for (const each of [backend, other]) expect(await each.names()).toEqual(names);
});

test('a part that goes missing is written again, and a copy is never read without its dogs', async () => {
  const copy = await latestCopy();
  expect(() => readCampaignFile(backend.folders.recovery.files.get(copy.file))).toThrow('Backups screen');
  for (const part of parts()) backend.folders.recovery.files.delete(part);
  await expect(backend.contentsOf(copy)).rejects.toThrow('missing');
  await backend.addDog('Last');
  expect(await backend.namesIn(await latestCopy())).toHaveLength(1502);
});
