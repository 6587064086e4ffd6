import { describe, expect, test, vi } from 'vitest';
import { Desk, jsonOf } from '../files/desk';
import { jpegFrame } from '../support/portraits';
import { Keeper } from './keeper';

const base64 = (seed) => Buffer.from(jpegFrame(seed)).toString('base64');

async function give(backend, name, seed) {
  const { id } = (await backend.data()).dogs.find((dog) => dog.name === name);
  const portrait = await backend.ask('portrait.add', jpegFrame(seed));
  await backend.run('dog.setPicture', { id, portrait });
  return portrait;
}

/** What the window would be given for a dog. */
async function pictureOf(backend, name) {
  const { portrait } = (await backend.data()).dogs.find((dog) => dog.name === name);
  return portrait && (await backend.ask('portrait.read', [portrait]))[portrait];
}

async function pictured() {
  const keeper = await Keeper.saturday();
  await give(keeper, 'Rex', 1);
  await keeper.library.finishCopies();
  return keeper;
}

test('a portrait is stored once, outside rows and undo steps, and an undo brings back the one before', async () => {
  const keeper = await pictured();
  await keeper.addDog('Fang');
  await give(keeper, 'Fang', 1);
  expect((await keeper.records()).filter(([, value]) => value.includes(base64(1)))).toHaveLength(1);
  await give(keeper, 'Rex', 2);
  keeper.launch();
  await keeper.ask('play.undo');
  expect(await pictureOf(keeper, 'Rex')).toBe(base64(1));
});

test('a later recovery copy does not write it again, and one that nobody has is tidied away', async () => {
  const keeper = await pictured();
  const write = vi.spyOn(keeper.folders.recovery, 'write');
  const parts = () => [...keeper.folders.recovery.files.keys()].filter((file) => file.endsWith('.part'));
  await keeper.addDog('Fang');
  expect(
    write.mock.calls.filter(
      ([file, bytes]) => file.endsWith('.part') || Buffer.from(bytes).includes(base64(1)),
    ),
  ).toEqual([]);
  const key = await give(keeper, 'Rex', 2);
  for (const name of 'abcdef') await keeper.addDog(name);
  expect(parts()).toEqual([expect.stringContaining(key)]);
});

describe('it survives', () => {
  test('a wiped store', async () => {
    const keeper = await pictured();
    keeper.loseStore();
    expect(await pictureOf(keeper, 'Rex')).toBe(base64(1));
  });

  test('a store that is lost in play, before its copy is written', async () => {
    const keeper = await pictured();
    keeper.launch();
    await keeper.run('dog.create', { name: 'Fang' });
    await give(keeper, 'Fang', 2);
    await keeper.platform.eraseStore();
    await expect(keeper.run('dog.create', {})).rejects.toThrow('had to be recovered');
    expect([await pictureOf(keeper, 'Rex'), await pictureOf(keeper, 'Fang')]).toEqual([base64(1), base64(2)]);
  });

  test.each([
    ['manual', undefined],
    ['recovery', undefined],
    ['recovery', 'second'],
  ])('a restore from a %s copy (%s)', async (reason, where) => {
    const keeper = await pictured();
    await keeper.ask('backups.make');
    await keeper.useStick();
    const [{ place, file }] = await keeper.copies(reason, where);
    await keeper.ask('backups.restore', { place, file, asCopy: true });
    keeper.launch();
    expect(await pictureOf(keeper, 'Rex')).toBe(base64(1));
  });

  test('a duplicate', async () => {
    const keeper = await pictured();
    await keeper.ask('campaign.duplicate', (await keeper.data()).info.id);
    keeper.launch();
    expect(await pictureOf(keeper, 'Rex')).toBe(base64(1));
  });

  test.each(['importCampaign', 'merge'])('a file that comes in by %s', async (wayIn) => {
    const desk = await Desk.empty();
    await desk[wayIn](await (await pictured()).exported());
    desk.launch();
    expect(await pictureOf(desk, 'Rex')).toBe(base64(1));
  });
});

test('a portrait that is lost from a copy costs only itself, and the GM is told', async () => {
  const keeper = await pictured();
  const { files } = keeper.folders.recovery;
  files.delete([...files.keys()].find((file) => file.endsWith('.part')));
  keeper.loseStore();
  expect((await keeper.started()).alerts.join()).toContain('no portrait of Rex');
  await keeper.addDog('Fang');
  keeper.loseStore();
  expect(await keeper.names()).toEqual(['Rex', 'Fang']);
});

test('a player’s file, and one of chosen dogs, has the portraits of its own dogs alone', async () => {
  const desk = await Desk.sample();
  const masterId = (await desk.run('person.add', { name: 'Villain', party: false })).id;
  await desk.run('dog.create', { name: 'Hellhound', masterId });
  const [brutus, gorse] = [
    await give(desk, 'Brutus', 1),
    await give(desk, 'Gorse', 2),
    await give(desk, 'Hellhound', 3),
  ];
  const keysIn = async (wanted) => Object.keys(jsonOf(await desk.export(wanted)).portraits);
  expect(await keysIn({ secrets: false })).toEqual([brutus, gorse]);
  expect(await keysIn({ ids: [(await desk.dog('Gorse')).id] })).toEqual([gorse]);
});

test.each([
  ['another picture', base64(2)],
  ['an enormous one', Buffer.from(jpegFrame(1, 60_000)).toString('base64')],
  ['no picture at all', '<svg onload=alert(1)>'],
])('a file with %s in its place is refused', async (_, other) => {
  const file = jsonOf(await (await pictured()).exported());
  for (const key in file.portraits) file.portraits[key] = other;
  await expect((await Desk.empty()).importCampaign(JSON.stringify(file))).rejects.toThrow(
    'the portrait of Rex cannot be read',
  );
});

test('the back end takes only a small square JPEG', async () => {
  const keeper = await Keeper.saturday();
  for (const bytes of [
    jpegFrame(1, 401),
    jpegFrame(1).slice(0, -2),
    jpegFrame('x'.repeat(200_000)),
    new Uint8Array(),
  ])
    await expect(keeper.ask('portrait.add', bytes)).rejects.toThrow('could not be made into a portrait');
});
