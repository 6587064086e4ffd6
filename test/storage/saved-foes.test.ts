import { describe, expect, test } from 'vitest';
import { Keeper } from './keeper';

const foe = (name, ac = 7) => ({
  name,
  role: null,
  notes: '',
  ac,
  hitDice: '1d8',
  class: null,
  level: 0,
  thac0: null,
  saves: null,
  move: 9,
  size: 'M',
  attacks: [{ name: 'claw', damage: '1d6', missile: false, special: null }],
  morale: null,
  fearless: false,
  xp: null,
  immune: [],
  regains: 0,
  onHit: '',
});

const foesOf = async (keeper) => (await keeper.started()).shelf.foes;
const holds = (bytes) => Buffer.from(bytes).includes('Bog wight');

async function withWight() {
  const keeper = await Keeper.saturday();
  await keeper.ask('foes.save', foe('Bog wight'));
  await keeper.library.finishCopies();
  return keeper;
}

async function setFoes(keeper, foes) {
  await keeper.overwrite([['shelf', JSON.stringify({ ...keeper.library.shelf, foes })]]);
  keeper.launch();
}

async function importInto(keeper, bytes) {
  const { ticket } = await keeper.ask('file.read', { name: 'Saturday.houndmaster', bytes });
  await keeper.ask('file.importCampaign', ticket);
}

const fullList = () => Array.from({ length: 2000 }, (_, index) => foe(`Orc ${index}`));

describe('saving', () => {
  test('a foe replaces its namesake, and what goes is returned', async () => {
    const keeper = new Keeper();
    expect(await keeper.ask('foes.save', foe('Ghoul'))).toBeNull();
    expect(await keeper.ask('foes.save', foe('GHOUL', 2))).toEqual(foe('Ghoul'));
    expect(keeper.updates.at(-1).shelf.foes).toEqual([foe('GHOUL', 2)]);
    expect(await keeper.ask('foes.remove', 'ghoul')).toEqual(foe('GHOUL', 2));
    await expect(keeper.ask('foes.remove', 'ghoul')).rejects.toThrow('No saved foe');
    await expect(keeper.ask('foes.save', foe(''))).rejects.toThrow();
    expect(await foesOf(keeper)).toEqual([]);
  });

  test('a full list takes a replacement but no more foes, and an import says what it left out', async () => {
    const keeper = await withWight();
    const bytes = await keeper.exported();
    await setFoes(keeper, fullList());
    await expect(keeper.ask('foes.save', foe('Ghoul'))).rejects.toThrow('at most 2,000');
    await keeper.ask('foes.save', foe('Orc 5', 1));
    await importInto(keeper, bytes);
    expect(await foesOf(keeper)).toHaveLength(2000);
    expect((await keeper.started()).alerts.join()).toContain('no room for 1 of the saved foes');
    const other = new Keeper();
    await importInto(other, await keeper.exported());
    expect(await foesOf(other)).toHaveLength(2000);
  });

  test('an edit writes no foe to the store, and sends none to the window', async () => {
    const keeper = await withWight();
    const { store } = keeper.platform;
    const [commit, commits] = [store.commit.bind(store), []];
    store.commit = (batch) => (commits.push(batch), commit(batch));
    keeper.updates.length = 0;
    await keeper.addDog('Fang');
    expect(commits).toHaveLength(1);
    expect(holds(JSON.stringify([commits, keeper.updates]))).toBe(false);
  });
});

describe('losses', () => {
  test('a bad entry loses no other', async () => {
    const keeper = await withWight();
    await setFoes(keeper, [foe('Ghoul'), null, foe('Bad', 'thick'), foe('Orc')]);
    expect(await foesOf(keeper)).toEqual([foe('Ghoul'), foe('Orc')]);
  });

  test.each([
    ['wiped', (keeper) => keeper.loseStore()],
    ['damaged', (keeper) => keeper.overwrite([['shelf', '{}']]).then(() => keeper.launch())],
    [
      'wiped along with the copy of the shelf',
      (keeper) => (keeper.folders.recovery.files.delete('shelf.json'), keeper.loseStore()),
    ],
  ])('they survive a store that is %s, and a removed one stays away', async (_, lose) => {
    const keeper = await withWight();
    await keeper.ask('foes.save', foe('Ghoul'));
    await keeper.library.finishCopies();
    await keeper.ask('foes.remove', 'Ghoul');
    await keeper.library.finishCopies();
    await lose(keeper);
    expect(await foesOf(keeper)).toEqual([foe('Bog wight')]);
  });
});

describe('copies', () => {
  test('every kind of backup has them, and a restore only adds', async () => {
    const keeper = await withWight();
    await keeper.ask('foes.save', foe('Ghoul'));
    await keeper.ask('campaign.create', { name: 'Sunday' });
    await keeper.ask('backups.make');
    const [manual] = await keeper.copies('manual');
    await keeper.ask('foes.remove', 'Ghoul');
    await keeper.ask('foes.save', foe('bog wight', 0));
    await keeper.ask('foes.save', foe('Orc'));
    await keeper.ask('backups.restore', { ...manual, asCopy: false });
    expect(await foesOf(keeper)).toEqual([foe('bog wight', 0), foe('Orc'), foe('Ghoul')]);
    for (const reason of ['daily', 'manual', 'restore']) {
      const { file } = (await keeper.copies(reason)).find(({ name }) => name === 'Sunday');
      const other = new Keeper();
      await importInto(other, keeper.folders.backups.files.get(file));
      expect((await foesOf(other))[0].name.toLowerCase(), reason).toBe('bog wight');
    }
  });

  test('they reach the second folder with no other change, and another computer from there', async () => {
    const keeper = await Keeper.saturday();
    const stick = await keeper.useStick();
    await keeper.ask('foes.save', foe('Bog wight'));
    await keeper.library.finishCopies();
    const other = new Keeper();
    await other.useStick(stick);
    const [latest] = await other.copies('recovery', 'second');
    await other.ask('backups.restore', { ...latest, asCopy: false });
    expect(await foesOf(other)).toEqual([foe('Bog wight')]);
  });

  test('only a whole export with secrets has them', async () => {
    const keeper = await withWight();
    const ids = (await keeper.data()).dogs.map(({ id }) => id);
    expect(holds(await keeper.exported())).toBe(true);
    for (const wanted of [{ secrets: false }, { secrets: false, ids }, { secrets: true, ids }]) {
      await keeper.ask('file.export', { format: 'houndmaster', ...wanted });
      expect(holds(keeper.saved.pop().contents)).toBe(false);
    }
  });
});
