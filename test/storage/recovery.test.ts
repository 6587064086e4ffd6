import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatVersion, migrations } from '../../src-main/files/format';
import { expired } from '../../src-main/storage/rotation';
import { Backend, memoryFolder } from '../support/backend';

let backend;

const started = async () => (await backend.ask('app.start')).update;
const names = async () => (await backend.data()).dogs.map(({ name }) => name);
const copies = async (reason) =>
  (await backend.ask('backups.list')).copies.filter((copy) => copy.reason === reason);
const records = () => backend.platform.store.read({ from: '', to: '\uffff' });

async function addDog(name) {
  await backend.run('dog.create', { name });
  await backend.library.finishCopies();
}

async function overwrite(writes) {
  const [[, serial]] = (await records()).filter(([key]) => key === 'serial');
  await backend.platform.store.commit({ serial: Number(serial) + 1, writes });
}

function loseStore() {
  backend.indexedDB = new IDBFactory();
  backend.launch();
}

function damage({ place, file }) {
  const bytes = backend.folders[place].files.get(file);
  // Still good JSON, so only the checksum can tell.
  bytes[Buffer.from(bytes).indexOf('Rex')] = 'T'.charCodeAt(0);
}

beforeEach(async () => {
  backend = new Backend();
  await backend.ask('campaign.create', { name: 'Saturday' });
  await addDog('Rex');
});

describe('at start', () => {
  test('a sound store says nothing', async () => {
    backend.launch();
    expect((await started()).alerts).toEqual([]);
  });

  test('a lost store comes back whole: every campaign, its journal and the settings', async () => {
    const saturday = (await backend.data()).info.id;
    await backend.ask('campaign.createSample');
    await backend.ask('campaign.setDeleted', { id: saturday, deleted: true });
    await backend.ask('app.changeSettings', { hideSecrets: true });
    await addDog('Fang');
    const before = { ...(await started()), journal: await backend.ask('journal.search', { lines: 99 }) };
    loseStore();
    const after = await started();
    expect(after.shelf).toEqual(before.shelf);
    expect(JSON.parse(after.opened)).toEqual(JSON.parse(before.opened));
    expect(await backend.ask('journal.search', { lines: 99 })).toEqual(before.journal);
    expect(after.alerts).toHaveLength(2);
    expect(after.alerts[0]).toMatch(/missing or damaged, so “Saturday” was recovered.*the damaged folder/);
  });

  test('an older store is brought forward', async () => {
    const older = await records();
    await addDog('Fang');
    await overwrite(older.filter(([key]) => key !== 'serial'));
    backend.launch();
    expect(await names()).toEqual(['Rex', 'Fang']);
    expect((await started()).alerts[0]).toContain('had fallen behind');
  });

  test('a store ahead of its copies is kept, and copied', async () => {
    await backend.run('dog.create', { name: 'Fang' });
    backend.launch();
    await backend.library.finishCopies();
    loseStore();
    expect(await names()).toEqual(['Rex', 'Fang']);
  });

  test.each(['shelf', 'head/', 'page/dogs', 'page/ruleset'])(
    'an unreadable %s record is recovered from',
    async (part) => {
      await overwrite(
        (await records()).filter(([key]) => key.includes(part)).map(([key]) => [key, '{"cut sho']),
      );
      backend.launch();
      expect(await names()).toEqual(['Rex']);
    },
  );

  test('a damaged copy falls back to the one before, and later play outranks it', async () => {
    await addDog('Fang');
    await addDog('Grip');
    damage((await copies('recovery'))[0]);
    loseStore();
    expect(await names()).toEqual(['Rex', 'Fang']);
    expect((await started()).alerts[0]).toContain('A later copy was damaged');
    await addDog('Moss');
    loseStore();
    expect(await names()).toEqual(['Rex', 'Fang', 'Moss']);
  });

  test('with every copy damaged the GM is told, and no copy is removed', async () => {
    const { copies } = await backend.ask('backups.list');
    copies.forEach(damage);
    loseStore();
    expect((await started()).alerts[0]).toContain('“Saturday” is missing');
    await backend.ask('campaign.createSample');
    for (const name of ['A', 'B', 'C', 'D']) await addDog(name);
    expect((await backend.ask('backups.list')).copies).toEqual(expect.arrayContaining(copies));
  });

  test('a store from a newer version is refused untouched', async () => {
    await overwrite([['shelf', JSON.stringify({ version: 99, somethingNew: true })]]);
    const before = await records();
    backend.launch();
    await expect(backend.ask('app.start')).rejects.toThrow('newer Houndmaster');
    await expect(backend.ask('campaign.createSample')).rejects.toThrow('newer Houndmaster');
    expect(await records()).toEqual(before);
  });
});

test('a store that is lost during play is rebuilt from memory', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  await backend.platform.eraseStore();
  await expect(backend.run('dog.create', { name: 'Grip' })).rejects.toThrow('Please do it again');
  await backend.run('dog.create', { name: 'Moss' });
  backend.launch();
  expect(await names()).toEqual(['Rex', 'Fang', 'Moss']);
});

test('a store that is lost before its journal was ever read spoils no copy', async () => {
  backend.launch();
  await backend.run('dog.create', { name: 'Fang' });
  await backend.platform.eraseStore();
  await backend.library.finishCopies();
  expect(await names()).toEqual(['Rex', 'Fang']);
  expect((await backend.ask('journal.search', { lines: 9 })).pages).toHaveLength(2);
});

test('a store that fails a write is not erased while the copies fail too', async () => {
  await backend.run('dog.create', { name: 'Fang' });
  vi.spyOn(backend.platform.store, 'commit').mockRejectedValueOnce(new Error('I/O error'));
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValueOnce(new Error('I/O error'));
  await expect(backend.run('dog.create', { name: 'Grip' })).rejects.toThrow('nothing has changed');
  backend.launch();
  expect(await names()).toEqual(['Rex', 'Fang']);
});

test('a failed recovery copy is tried again, by quitting time at the latest', async () => {
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValueOnce(new Error('EBUSY'));
  await addDog('Fang');
  await backend.library.finishCopies();
  loseStore();
  expect(await names()).toEqual(['Rex', 'Fang']);
});

test('a failed recovery copy is reported once, and play goes on', async () => {
  vi.spyOn(backend.folders.recovery, 'write').mockRejectedValue(new Error('ENOSPC'));
  await addDog('Fang');
  await addDog('Grip');
  expect((await started()).alerts).toEqual([expect.stringContaining('recovery copy could not be written')]);
  expect(await names()).toEqual(['Rex', 'Fang', 'Grip']);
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
    expect(await names()).toEqual(['Rex II']);
    backend.launch();
    expect(await names()).toEqual(['Rex II']);
    const [backup] = await copies('migration');
    expect(JSON.parse(Buffer.from(backend.folders.backups.files.get(backup.file)))).toMatchObject({
      version: formatVersion() - 1,
      campaign: { dogs: [{ name: 'Rex' }] },
    });
    await backend.ask('backups.restore', { ...backup, asCopy: true });
    expect(await names()).toEqual(['Rex II']);
  });

  test('that fails leaves the store as it was', async () => {
    const before = await records();
    migrations.push(() => ({}).missing.field);
    backend.launch();
    await expect(backend.ask('app.start')).rejects.toThrow('could not be brought up to date');
    expect(await records()).toEqual(before);
  });
});

describe('backups', () => {
  test('a restore first saves the present, and is not undone by the next start', async () => {
    await backend.ask('backups.make');
    await addDog('Fang');
    await backend.ask('backups.restore', { ...(await copies('manual'))[0], asCopy: false });
    backend.launch();
    expect(await names()).toEqual(['Rex']);
    await backend.ask('backups.restore', { ...(await copies('restore'))[0], asCopy: true });
    expect(await names()).toEqual(['Rex', 'Fang']);
    expect((await started()).shelf.campaigns.map(({ name }) => name)).toEqual([
      'Saturday',
      'Saturday (restored)',
    ]);
  });

  test('a damaged one is refused', async () => {
    const [daily] = await copies('daily');
    damage(daily);
    await expect(backend.ask('backups.restore', { ...daily, asCopy: false })).rejects.toThrow(
      'That backup is damaged',
    );
  });

  test('a second folder gets copies, and one that hangs holds nothing up', async () => {
    const stick = memoryFolder('stick');
    backend.platform.outsideFolders = { pick: async () => 'stick', open: () => stick };
    await backend.ask('backups.setSecondFolder', 'pick');
    await backend.library.finishCopies();
    expect(stick.files.size).toBe(2);
    stick.write = () => new Promise(() => {});
    await backend.ask('backups.make');
    await backend.run('dog.create', { name: 'Fang' });
    expect(await names()).toEqual(['Rex', 'Fang']);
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
  expect(await backend.data()).toEqual(saturday);
  backend.launch();
  await backend.ask('campaign.setDeleted', { id: sunday.info.id, deleted: false });
  await backend.ask('campaign.open', sunday.info.id);
  expect(await names()).toEqual(['Rex', 'Fang']);
  expect((await started()).shelf.campaigns.map(({ name }) => name)).toEqual(['Saturday', 'Sunday']);
});
