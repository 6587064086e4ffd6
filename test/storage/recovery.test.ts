import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Library } from '../../src-main/campaign/library';
import { writeCopy } from '../../src-main/storage/copies';
import { formatVersion, migrations } from '../../src-main/files/format';
import { Keeper } from './keeper';

let backend;

beforeEach(async () => {
  backend = await Keeper.saturday();
});

describe('at start', () => {
  test('a sound store says nothing', async () => {
    backend.launch();
    expect((await backend.started()).alerts).toEqual([]);
  });

  test('a lost store comes back whole: every campaign, its journal and the settings', async () => {
    const saturday = (await backend.data()).info.id;
    await backend.ask('campaign.createSample');
    await backend.ask('campaign.setDeleted', { id: saturday, deleted: true });
    await backend.ask('app.changeSettings', { hideSecrets: true });
    await backend.addDog('Fang');
    const before = {
      ...(await backend.started()),
      journal: await backend.ask('journal.search', { lines: 99 }),
    };
    backend.loseStore();
    const after = await backend.started();
    expect(after.shelf).toEqual(before.shelf);
    expect(JSON.parse(after.opened)).toEqual(JSON.parse(before.opened));
    expect(await backend.ask('journal.search', { lines: 99 })).toEqual(before.journal);
    expect(after.alerts).toHaveLength(2);
    expect(after.alerts[0]).toMatch(/missing or damaged, so “Saturday” was recovered.*the damaged folder/);
  });

  test('an older store is brought forward', async () => {
    const older = await backend.records();
    await backend.addDog('Fang');
    await backend.overwrite(older.filter(([key]) => key !== 'serial'));
    backend.launch();
    expect(await backend.names()).toEqual(['Rex', 'Fang']);
    expect((await backend.started()).alerts[0]).toContain('had fallen behind');
  });

  test('a store ahead of its copies is kept, and copied', async () => {
    await backend.run('dog.create', { name: 'Fang' });
    backend.launch();
    await backend.library.finishCopies();
    backend.loseStore();
    expect(await backend.names()).toEqual(['Rex', 'Fang']);
  });

  test.each(['shelf', 'head/', 'page/dogs', 'page/ruleset'])(
    'an unreadable %s record is recovered from',
    async (part) => {
      await backend.overwrite(
        (await backend.records()).filter(([key]) => key.includes(part)).map(([key]) => [key, '{"cut sho']),
      );
      backend.launch();
      expect(await backend.names()).toEqual(['Rex']);
    },
  );

  test('a damaged copy falls back to the one before, and later play outranks it', async () => {
    await backend.addDog('Fang');
    await backend.addDog('Grip');
    backend.damage((await backend.copies('recovery'))[0]);
    backend.loseStore();
    expect(await backend.names()).toEqual(['Rex', 'Fang']);
    expect((await backend.started()).alerts[0]).toContain('A later copy was damaged');
    await backend.addDog('Moss');
    backend.loseStore();
    expect(await backend.names()).toEqual(['Rex', 'Fang', 'Moss']);
  });

  test('with every copy damaged the GM is told, and no copy is removed', async () => {
    const { copies } = await backend.ask('backups.list');
    copies.forEach((copy) => backend.damage(copy));
    backend.loseStore();
    expect((await backend.started()).alerts[0]).toContain('“Saturday” is missing');
    await backend.ask('campaign.createSample');
    for (const name of ['A', 'B', 'C', 'D']) await backend.addDog(name);
    expect((await backend.ask('backups.list')).copies).toEqual(expect.arrayContaining(copies));
  });

  test('a store from a newer version is refused untouched', async () => {
    await backend.overwrite([['shelf', JSON.stringify({ version: 99, somethingNew: true })]]);
    const before = await backend.records();
    backend.launch();
    await expect(backend.ask('app.start')).rejects.toThrow('newer Houndmaster');
    await expect(backend.ask('campaign.createSample')).rejects.toThrow('newer Houndmaster');
    expect(await backend.records()).toEqual(before);
  });
});

test('a store that is lost during play is rebuilt from memory', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  await backend.platform.eraseStore();
  await expect(backend.run('dog.create', { name: 'Grip' })).rejects.toThrow('Please do it again');
  await backend.run('dog.create', { name: 'Moss' });
  backend.launch();
  expect(await backend.names()).toEqual(['Rex', 'Fang', 'Moss']);
});

test('a store that is lost before its journal was ever read spoils no copy', async () => {
  backend.launch();
  await backend.run('dog.create', { name: 'Fang' });
  await backend.platform.eraseStore();
  await backend.library.finishCopies();
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
  expect((await backend.ask('journal.search', { lines: 9 })).pages).toHaveLength(2);
});

test('a store that fails a write is not erased while the copies fail too', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  vi.spyOn(backend.platform.store, 'commit').mockRejectedValueOnce(new Error('I/O error'));
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValueOnce(new Error('I/O error'));
  await expect(backend.run('dog.create', { name: 'Grip' })).rejects.toThrow('nothing has changed');
  backend.launch();
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

test('a failed recovery copy is tried again, by quitting time at the latest', async () => {
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValueOnce(new Error('EBUSY'));
  await backend.addDog('Fang');
  await backend.library.finishCopies();
  backend.loseStore();
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

test('a quit copies an action that is still being saved', async () => {
  await Promise.all([backend.run('dog.create', { name: 'Fang' }), backend.library.finishCopies()]);
  backend.loseStore();
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

test('a failed recovery copy is reported once, and play goes on', async () => {
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValue(new Error('ENOSPC'));
  await backend.addDog('Fang');
  await backend.addDog('Grip');
  expect((await backend.started()).alerts).toEqual([
    expect.stringContaining('recovery copy could not be written'),
  ]);
  expect(await backend.names()).toEqual(['Rex', 'Fang', 'Grip']);
});

test('a failed recovery copy is tried again after another campaign is opened', async () => {
  const { id } = (await backend.data()).info;
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValueOnce(new Error('EBUSY'));
  await backend.addDog('Fang');
  await backend.ask('campaign.createSample');
  await backend.library.finishCopies();
  backend.loseStore();
  await backend.ask('campaign.open', id);
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

test('a campaign that was not open is copied at the next launch, if its last changes never were', async () => {
  const { id } = (await backend.data()).info;
  await backend.run('dog.create', { name: 'Fang' });
  await backend.ask('campaign.createSample');
  backend.launch();
  await backend.library.finishCopies();
  backend.loseStore();
  await backend.ask('campaign.open', id);
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
});

describe('only real damage sets a store aside', () => {
  test('a setting that this version lacks gets its default, and all else is kept', async () => {
    const { id } = (await backend.data()).info;
    await backend.ask('campaign.createSample');
    await backend.ask('campaign.setDeleted', { id, deleted: true });
    await backend.ask('app.changeSettings', { hideSecrets: true });
    await backend.useStick();
    await backend.run('dog.create', { name: 'Fang' });
    const { shelf, history } = await backend.started();
    const settings = {
      ...shelf.settings,
      screen: 'retired',
      print: { ...shelf.settings.print, paper: 'vellum' },
    };
    await backend.overwrite([['shelf', JSON.stringify({ ...shelf, settings })]]);
    backend.launch();
    expect(await backend.started()).toMatchObject({ shelf, history, alerts: [] });
  });

  test.each([
    ['is in use', Object.assign(new Error('LOCK: already in use'), { name: 'UnknownError' })],
    ['meets a fault of the app', new TypeError('x is not a function')],
    ['is on a full disk', Object.assign(new Error('full'), { name: 'QuotaExceededError' })],
  ])('one that %s is left untouched', async (_, error) => {
    const before = await backend.records();
    const store = { ...backend.platform.store, read: () => Promise.reject(error) };
    await expect(new Library({ ...backend.platform, store }).inTurn(() => {})).rejects.toThrow(
      'not been touched',
    );
    expect(await backend.records()).toEqual(before);
  });
});

describe('a copy whose rows disagree', () => {
  async function spoil(copy) {
    const folder = backend.folders[copy.place];
    const file = JSON.parse(Buffer.from(folder.files.get(copy.file)));
    file.campaign.dogs[0].masterId = file.campaign.dogs[0].id;
    folder.files.delete(copy.file);
    return writeCopy(folder, copy, Buffer.from(JSON.stringify(file)));
  }

  test('is not restored', async () => {
    const [daily] = await backend.copies('daily');
    await expect(
      backend.ask('backups.restore', { ...daily, file: await spoil(daily), asCopy: false }),
    ).rejects.toThrow('tied to a person who is not in it');
  });

  test('is passed over in a recovery', async () => {
    await backend.addDog('Fang');
    await spoil((await backend.copies('recovery'))[0]);
    backend.loseStore();
    expect(await backend.names()).toEqual(['Rex']);
    expect((await backend.started()).alerts[0]).toContain('A later copy was damaged');
  });
});

describe('migration', () => {
  afterEach(() => migrations.pop());

  test('backs the store up first, and takes it and old backups through the same steps', async () => {
    migrations.push((file) => ({
      ...file,
      campaign: {
        ...file.campaign,
        dogs: file.campaign.dogs.map((dog) => ({ ...dog, name: `${dog.name} II` })),
      },
    }));
    backend.launch();
    expect(await backend.names()).toEqual(['Rex II']);
    backend.launch();
    expect(await backend.names()).toEqual(['Rex II']);
    const [backup] = await backend.copies('migration');
    expect(JSON.parse(Buffer.from(backend.folders.backups.files.get(backup.file)))).toMatchObject({
      version: formatVersion() - 1,
      campaign: { dogs: [{ name: 'Rex' }] },
    });
    await backend.ask('backups.restore', { ...backup, asCopy: true });
    expect(await backend.names()).toEqual(['Rex II']);
  });

  test('whose rows disagree leaves the store as it was', async () => {
    const before = await backend.records();
    migrations.push((file) => ({
      ...file,
      campaign: { ...file.campaign, counters: { ...file.campaign.counters, nextId: 1 } },
    }));
    backend.launch();
    await expect(backend.ask('app.start')).rejects.toThrow('never given out');
    expect(await backend.records()).toEqual(before);
  });

  test('that fails leaves the store as it was', async () => {
    const before = await backend.records();
    migrations.push(() => ({}).missing.field);
    backend.launch();
    await expect(backend.ask('app.start')).rejects.toThrow('could not be brought up to date');
    expect(await backend.records()).toEqual(before);
  });
});

test('campaigns are duplicated, renamed, deleted and brought back', async () => {
  const saturday = await backend.data();
  await backend.ask('campaign.duplicate', saturday.info.id);
  await backend.run('campaign.rename', { name: 'Sunday' });
  const sunday = await backend.data();
  expect(sunday.dogs).toEqual(saturday.dogs);
  expect(sunday.counters.dice).not.toEqual(saturday.counters.dice);
  await backend.run('dog.create', { name: 'Fang' });
  await backend.ask('campaign.setDeleted', { id: sunday.info.id, deleted: true });
  expect(await backend.data()).toBeNull();
  backend.launch();
  await backend.ask('campaign.setDeleted', { id: sunday.info.id, deleted: false });
  await backend.ask('campaign.open', sunday.info.id);
  expect(await backend.names()).toEqual(['Rex', 'Fang']);
  expect((await backend.started()).shelf.campaigns.map(({ name }) => name)).toEqual(['Saturday', 'Sunday']);
});
