import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { limits } from '@houndmaster/rules/limits';
import { isDeepStrictEqual } from 'node:util';
import { beforeEach, expect, test, vi } from 'vitest';
import { readCampaignFile } from '../../src-main/files/campaign-file';
import { readWhole } from '../support/files';
import { Keeper } from './keeper';

let backend, sceneId;

const paste = (side, text) => backend.run('scene.addBands', { sceneId, side, bands: readFoes(text) });
/** Writes about a third of a part. */
const longRound = () => backend.run('fight.round', { sceneId });
const parts = () => [...backend.folders.recovery.files.keys()].filter((file) => file.endsWith('.part'));
const latestCopy = async () => (await backend.copies('recovery'))[0];

async function playLong(rounds) {
  for (let round = 0; round < rounds; round++) await longRound();
  await backend.library.finishCopies();
}

beforeEach(async () => {
  backend = await Keeper.saturday();
  ({ id: sceneId } = await backend.run('scene.create', {}));
  await paste('party', 'Wall: AC 30; hp 10000; THAC0 40; Dmg 1');
  await paste('foes', 'Hydra: AC -20; hp 10000; THAC0 -20; #AT 5; Dmg 1000d2-1990');
});

test('after any run of actions, undos, redos and restarts, the recovery copy holds what an export does', async () => {
  const steps = {
    r: longRound,
    u: () => backend.ask('play.undo'),
    y: () => backend.ask('play.redo'),
    d: () => backend.run('dog.create', { name: 'Pup' }),
    l: () => backend.launch(),
  };
  for (const turn of 'rrrr rrr uuuu yy ud uuurrr l uul yy rrrl uuuuud'.split(' ')) {
    for (const step of turn) await steps[step]();
    const [copy, { campaign, journal }] = [
      await backend.contentsOf(await latestCopy()),
      readWhole(await backend.exported()),
    ];
    expect(isDeepStrictEqual(copy.journal, journal), turn).toBe(true);
    expect(copy.campaign).toEqual(campaign);
    expect(parts()).not.toEqual([]);
  }
}, 60_000);

test('a small change is copied without reading or writing the older journal, even after a restart', async () => {
  await playLong(12);
  const whole = (await backend.exported()).length;
  backend.launch();
  await backend.started();
  const [write, read] = [
    vi.spyOn(backend.folders.recovery, 'write'),
    vi.spyOn(backend.platform.store, 'read'),
  ];
  await backend.addDog('Fang');
  const written = write.mock.calls.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const records = await Promise.all(read.mock.results.map(({ value }) => value));
  expect(Math.max(written, JSON.stringify(records).length)).toBeLessThan(whole / 3);
});

test('a lost store comes back from a copy with parts, on this computer or from the second folder', async () => {
  const stick = await backend.useStick();
  await playLong(7);
  const before = await backend.ask('journal.search', { lines: 9999 });
  backend.loseStore();
  const other = new Keeper();
  await other.useStick(stick);
  await other.ask('backups.restore', { ...(await other.copies('recovery', 'second'))[0], asCopy: false });
  for (const each of [backend, other])
    expect(isDeepStrictEqual(await each.ask('journal.search', { lines: 9999 }), before)).toBe(true);
});

test('a part that is lost is written again, and one that no copy needs is removed', async () => {
  await playLong(4);
  const [part] = parts();
  backend.folders.recovery.files.delete(part);
  await backend.addDog('Fang');
  expect(parts()).toEqual([part]);
  for (let times = 0; times < 5; times++) await backend.ask('play.undo');
  for (const name of ['A', 'B', 'C']) await backend.addDog(name);
  expect(parts()).toEqual([]);
});

test('a backup stands alone, and a recovery copy with parts says how to open it', async () => {
  await playLong(4);
  await backend.ask('backups.make');
  const bytesOf = ({ place, file }) => backend.folders[place].files.get(file);
  const [[manual], recovery] = [await backend.copies('manual'), await latestCopy()];
  expect(readWhole(bytesOf(manual)).journal).toHaveLength((await backend.data()).counters.journalPages);
  expect(() => readWhole(bytesOf(recovery))).toThrow('Restore it on the Backups screen');
});

test('a campaign file may be larger than any other file', async () => {
  const { journal, ...file } = JSON.parse(Buffer.from(await backend.exported()));
  const page = Array(100).fill({ ...journal[0][0], rolls: undefined, text: 'x'.repeat(9000) });
  const bytes = Buffer.from(JSON.stringify({ ...file, journal: Array(120).fill(page) }));
  expect(bytes.length).toBeGreaterThan(limits.fileBytes);
  expect(readCampaignFile(bytes).campaign.counters.journalPages).toBe(120);
  expect(await backend.ask('file.read', { name: 'long.houndmaster', bytes })).toMatchObject({ dogs: 1 });
}, 60_000);

test('an action of too many dice is refused, and nothing of it is saved with the next', async () => {
  await paste('party', '200 Walls: AC 30; hp 10000; THAC0 40; Dmg 1');
  await paste('foes', '200 Hydras: AC -20; hp 10000; THAC0 -20; #AT 10; Dmg 1000d2-1400');
  const { scenes } = await backend.data();
  await expect(longRound()).rejects.toThrow('1,000,000');
  await backend.addDog('Fang');
  backend.launch();
  expect((await backend.data()).scenes).toEqual(scenes);
}, 60_000);

test('an action whose undo step cannot be built is taken back', async () => {
  const before = await backend.data();
  const { stringify } = JSON;
  const spy = vi.spyOn(JSON, 'stringify').mockImplementation((value, ...rest) => {
    if (Array.isArray(value) && value[0]?.audience) throw new RangeError('Invalid string length');
    return stringify(value, ...rest);
  });
  await expect(longRound()).rejects.toThrow('Invalid string length');
  spy.mockRestore();
  expect(await backend.data()).toEqual(before);
});
