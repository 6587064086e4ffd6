import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { expired } from '../../src-main/storage/rotation';
import { memoryFolder } from '../support/backend';
import { Keeper } from './keeper';

let backend;

const setClock = (year, month, day) => vi.setSystemTime(new Date(year, month - 1, day, 20));
const dailies = async () => Promise.all((await backend.copies('daily')).map((copy) => backend.namesIn(copy)));

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  setClock(2027, 3, 6);
  backend = await Keeper.saturday();
});

afterEach(() => vi.useRealTimers());

test('a restore first saves the present, and is not undone by the next start', async () => {
  await backend.ask('backups.make');
  await backend.addDog('Fang');
  await backend.ask('backups.restore', { ...(await backend.copies('manual'))[0], asCopy: false });
  backend.launch();
  expect(await backend.names()).toEqual(['Rex']);
  await backend.ask('backups.restore', { ...(await backend.copies('restore'))[0], asCopy: true });
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
  expect((await backend.started()).shelf.campaigns.map(({ name }) => name)).toEqual([
    'Saturday',
    'Saturday (restored)',
  ]);
});

test('a damaged one is refused', async () => {
  const [daily] = await backend.copies('daily');
  backend.damage(daily);
  await expect(backend.ask('backups.restore', { ...daily, asCopy: false })).rejects.toThrow(
    'That backup is damaged',
  );
});

test('rotation keeps 3 recovery copies, 14 days, 12 months, 20 from imports, and all made by hand', () => {
  const run = (reason, length) =>
    Array.from({ length }, (_, age) => ({
      reason,
      revision: 1000 - age,
      time: Date.UTC(2026, 11, 31 - age),
    }));
  const left = (copies) => copies.length - expired(copies).length;
  expect([run('recovery', 9), run('daily', 700), run('import', 50), run('manual', 50)].map(left)).toEqual([
    3,
    14 + 11,
    20,
    50,
  ]);
  expect(expired(run('recovery', 4))).toMatchObject([{ revision: 997 }]);
});

test('the end of the last game is backed up, though the next begins by removing every dog', async () => {
  await backend.addDog('Fang');
  setClock(2027, 3, 13);
  backend.launch();
  await backend.run('dog.remove', { ids: (await backend.data()).dogs.map(({ id }) => id) });
  for (const name of ['A', 'B', 'C', 'D']) await backend.addDog(name);
  expect(await dailies()).toEqual([['Rex', 'Fang'], ['Rex']]);
  expect(new Date((await backend.copies('daily'))[0].time).getDate()).toBe(6);
});

test('so is the end of a game that was cut short before its recovery copy', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  setClock(2027, 3, 13);
  backend.launch();
  await backend.library.finishCopies();
  expect((await dailies())[0]).toEqual(['Rex', 'Fang']);
});

test('with the clock put back, new backups are kept and old ones go', async () => {
  for (let day = 7; day < 24; day++) {
    setClock(2027, 3, day);
    await backend.addDog(`Day ${day}`);
  }
  const restore = async () =>
    backend.ask('backups.restore', { ...(await backend.copies('recovery'))[0], asCopy: false });
  for (let times = 0; times < 20; times++) await restore();
  setClock(2001, 1, 1);
  await backend.addDog('Late');
  await restore();
  setClock(2001, 1, 2);
  await backend.addDog('Later');
  expect((await dailies())[0].at(-1)).toBe('Late');
  const beforeRestores = await backend.copies('restore');
  expect(beforeRestores).toHaveLength(20);
  expect((await backend.namesIn(beforeRestores[0])).at(-1)).toBe('Late');
  backend.loseStore();
  expect((await backend.names()).at(-1)).toBe('Later');
});

test('the list gives the whole name, the game date and the number of dogs', async () => {
  const name = 'The Very Long and Winding Road: from Harrowford / to the Sea, part 2';
  await backend.run('campaign.rename', { name });
  await backend.ask('backups.make');
  const [{ about }] = await backend.copies('manual');
  expect(about).toEqual({ name, dogs: 1, date: 'Day 1' });
});

test('a backup that cannot be written removes no older one, and stops the restore that needed it', async () => {
  await backend.addDog('Fang');
  const [daily] = await backend.copies('daily');
  const before = [...backend.folders.backups.files.keys()];
  vi.spyOn(backend.folders.backups, 'write').mockRejectedValue(new Error('ENOSPC'));
  await expect(backend.ask('backups.restore', { ...daily, asCopy: false })).rejects.toThrow(
    'nothing has changed',
  );
  expect([...backend.folders.backups.files.keys()]).toEqual(before);
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

describe('a second folder', () => {
  const status = async () => (await backend.started()).copies.second;
  const latestOnStick = async () => (await backend.copies('recovery', 'second'))[0];

  test('gets every campaign, latest states first, and a new computer restores from it', async () => {
    setClock(2027, 3, 7);
    await backend.ask('campaign.createSample');
    await backend.ask('backups.make');
    await backend.library.finishCopies();
    const stick = await backend.useStick();
    expect([...stick.files.keys()].slice(0, 2)).toEqual([
      expect.stringMatching(/^The Road.*recovery/),
      expect.stringMatching(/^Saturday.*recovery/),
    ]);
    expect([...stick.files.keys()]).toEqual(
      expect.arrayContaining([...backend.folders.backups.files.keys()]),
    );
    expect(await status()).toEqual({ behind: 0, trouble: null });

    const other = new Keeper();
    await other.useStick(stick);
    const saturday = (await other.copies('recovery', 'second')).find(({ name }) => name === 'Saturday');
    await other.ask('backups.restore', { ...saturday, asCopy: false });
    expect(await other.names()).toEqual(['Rex']);
  });

  test('that stalls holds up neither play nor a quit, is sent one file, and is made good at the next launch', async () => {
    const stick = await backend.useStick();
    const write = vi.spyOn(stick, 'write').mockReturnValue(new Promise(() => {}));
    for (const name of ['Fang', 'Grip', 'Moss']) {
      await backend.run('dog.create', { name });
      await backend.ask('backups.make');
      await backend.library.finishCopies(1);
    }
    await expect.poll(async () => (await status()).behind).toBe(4);
    expect(write).toHaveBeenCalledTimes(1);
    write.mockRestore();
    backend.launch();
    await backend.library.finishCopies();
    expect(await backend.copies('manual', 'second')).toHaveLength(3);
    expect(await backend.namesIn(await latestOnStick())).toEqual(['Rex', 'Fang', 'Grip', 'Moss']);
  });

  test('that is unplugged says how far behind it is, and catches up', async () => {
    const stick = await backend.useStick();
    const write = vi.spyOn(stick, 'write').mockRejectedValue(new Error('ENOENT'));
    await backend.ask('backups.make');
    await backend.addDog('Fang');
    expect(await status()).toEqual({ behind: 2, trouble: 'unreachable' });
    write.mockRestore();
    await backend.library.finishCopies();
    expect(await status()).toEqual({ behind: 0, trouble: null });
  });

  test('is rotated like the app’s own', async () => {
    await backend.useStick();
    for (const name of ['A', 'B', 'C', 'D', 'E']) await backend.addDog(name);
    expect(await backend.copies('recovery', 'second')).toHaveLength(3);
  });
});

describe('erasing a campaign', () => {
  let id;

  beforeEach(async () => {
    ({ id } = (await backend.data()).info);
    await backend.ask('backups.make');
    await backend.ask('campaign.createSample');
  });

  const erase = async () => {
    await backend.ask('campaign.setDeleted', { id, deleted: true });
    await backend.ask('campaign.erase', id);
    await backend.library.finishCopies();
  };
  const filesOf = (...folders) =>
    folders.flatMap(({ files }) => [...files.keys()]).filter((file) => file.includes(id));

  test('needs it to be deleted first', () =>
    expect(backend.ask('campaign.erase', id)).rejects.toThrow('Only a deleted'));

  test('leaves no record and no copy of it, and spares the others', async () => {
    const stick = await backend.useStick();
    await erase();
    expect(filesOf(stick, ...Object.values(backend.folders))).toEqual([]);
    expect((await backend.records()).filter(([key]) => key.includes(id))).toEqual([]);
    backend.loseStore();
    expect((await backend.started()).shelf.campaigns).toMatchObject([{ name: 'The Road to Harrowford' }]);
  });

  test('reaches a second folder that was unplugged, once it is back', async () => {
    const stick = await backend.useStick();
    backend.stick = memoryFolder('elsewhere');
    backend.launch();
    await erase();
    expect(filesOf(stick)).not.toEqual([]);
    backend.stick = stick;
    backend.launch();
    await backend.library.finishCopies();
    expect(filesOf(stick)).toEqual([]);
  });
});

test('a dog that is made after a restore is not taken for the one that the restore removed', async () => {
  await backend.ask('backups.make');
  await backend.addDog('Fang');
  const [, first] = (await backend.data()).dogs;
  await backend.ask('backups.restore', { ...(await backend.copies('manual'))[0], asCopy: false });
  await backend.addDog('Fang');
  const [, second] = (await backend.data()).dogs;
  expect(second.id).toBe(first.id);
  expect(second.uid).not.toBe(first.uid);
});

test('a failed recovery copy and an unplugged second folder are tried again with no further change', async () => {
  const stick = await backend.useStick();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  for (const folder of [backend.folders.recovery, stick])
    vi.spyOn(folder, 'write').mockRejectedValueOnce(new Error('EBUSY'));
  await backend.addDog('Fang');
  const hasFang = () => [...stick.files.values()].some((bytes) => Buffer.from(bytes).includes('Fang'));
  expect(hasFang()).toBe(false);
  await vi.waitFor(async () => {
    await vi.advanceTimersByTimeAsync(5000);
    expect(hasFang()).toBe(true);
  }, 10_000);
});
