// A dog goes home with its player, who plays on in a campaign of his own, and it comes back.
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import { newLinesIn } from '@houndmaster/rules/exchange/new-lines';
import { guardsOf } from '@houndmaster/rules/model/classify';
import { secrecy } from '@houndmaster/rules/model/secrecy';
import { copyOf, fromData } from '@houndmaster/rules/play/state';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { lessonDays } from '@houndmaster/rules/training/progress';
import Fraction from 'fraction.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readWhole } from '../support/files';
import { Table } from '../support/table';
import { fileFrom, household } from './household';

function tableOf({ campaign }, mint) {
  const table = new Table();
  table.campaign = fromData(copyOf(campaign));
  Object.assign(table.campaign.counters, { mint, dice: [5, 6, 7, 8] });
  return table;
}

function atHome(file) {
  const home = tableOf(playerCopy(file), 'away');
  home.campaign.info.id = 'away';
  return home;
}

function parted() {
  const gm = household({ secrets: true });
  gm.run('person.edit', { id: gm.person('Odo').id, ac: 2, hp: 55 });
  return { gm, home: atHome(fileFrom(gm)) };
}

/** Settles every clash one way, and adds the merge's lines to the journal. */
async function merge(table, file, choice, journal = []) {
  const newLines = await newLinesIn(file, table.campaign, journal);
  const { clashes } = planMerge(table.campaign, file, newLines);
  table.run('campaign.merge', { file, newLines, choices: clashes.map(({ id }) => [id, choice]) });
  journal.push(table.entries);
  checkConsistency(fileFrom(table));
  return clashes;
}

const secretsOf = (table, row) =>
  guardsOf(secrecy[table]).flatMap(([field, rule]) => ('standIn' in rule ? [[field, row[field]]] : []));
const bondOf = (dog) => dog.clocks.find(({ kind }) => kind === 'bond');
const texts = (items) => items.map(({ text }) => text);

describe.each([
  ['with secrets', fileFrom],
  ['as a player’s copy', (table) => playerCopy(fileFrom(table))],
])('a file that a player sends back %s', (_, sent) => {
  test('gives what is public, and changes no secret', async () => {
    const { gm, home } = parted();
    const [rex, odo] = copyOf([gm.dog('Rex'), gm.person('Odo')]);
    const { id } = home.dog('Rex');
    home.run('dog.editSecrets', { id, notes: 'Good boy', falsePedigree: 'A prince' });
    home.run('mistreatment.add', { id, text: 'A bath' });
    home.run('person.edit', { id: home.person('Odo').id, wisdom: 15, notes: 'Shifty' });
    Object.assign(home.dog(id), { wounds: 3 });
    Object.assign(home.dog(id).lessons[0], { daysSoFar: 6, secret: { baseDays: 7, done: '6/7', check: 1 } });
    Object.assign(bondOf(home.dog(id)), { daysSoFar: 9, secret: { friend: 1, pack: 1, alpha: 1 } });
    await merge(gm, sent(home), 'theirs');

    const back = gm.dog('Rex');
    expect(secretsOf('dogs', back)).toEqual(secretsOf('dogs', rex));
    expect(gm.person('Odo')).toEqual({ ...odo, wisdom: 15 });
    expect(bondOf(back)).toMatchObject({ daysSoFar: 9, secret: bondOf(rex).secret });
    const done = new Fraction(2, lessonDays(gm.campaign, back, back.lessons[0], 12)).add('1/3').toFraction();
    expect(back).toMatchObject({
      wounds: 3,
      lessons: [{ daysSoFar: 6, secret: { baseDays: 12, check: 17, done } }],
    });
  });

  test.each(['by the player', 'on both sides'])('keeps the figures of an NPC revealed %s', async (where) => {
    const { gm, home } = parted();
    for (const table of where === 'by the player' ? [home] : [home, gm])
      table.run('person.edit', { id: table.person('Odo').id, revealed: true });
    home.run('person.edit', { id: home.person('Odo').id, wisdom: 15 });
    await merge(gm, sent(home), 'theirs');
    expect(gm.person('Odo')).toMatchObject({ wisdom: 15, ac: 2, hp: 55 });
  });

  test('joins its memories to those that the GM added meanwhile', async () => {
    const { gm, home } = parted();
    gm.run('memory.add', { ids: [gm.dog('Rex').id], text: 'Was missed', public: true });
    home.run('memory.add', { ids: [home.dog('Rex').id], text: 'Met a bear', public: true });
    await merge(gm, sent(home), 'theirs');
    expect(texts(gm.dog('Rex').memories)).toEqual([
      'Swam the ford',
      'SECRET fright',
      'Was missed',
      'Met a bear',
    ]);
    expect((await merge(gm, sent(home), 'theirs')).filter(({ audience }) => audience !== 'gm')).toEqual([]);
    expect(gm.dog('Rex').memories).toHaveLength(4);
  });

  test('knows a person under a new name, and not a stranger under the old one', async () => {
    const { gm, home } = parted();
    const { id } = gm.person('Hild');
    home.run('person.edit', { id: home.person('Hild').id, name: 'Hild the Bold', hp: 20 });
    home.addPerson({ name: 'Hild' });
    await merge(gm, sent(home), 'theirs');
    expect(gm.person(id)).toMatchObject({ name: 'Hild the Bold', hp: 20, notes: 'SECRET debt' });
    expect([gm.dog('Rex').masterId, gm.person('Hild').notes]).toEqual([id, '']);
  });
});

test.each([
  ['is older', {}, { daysSoFar: 2 }, { daysSoFar: 2, secret: { done: '1/6' } }],
  ['has run past our length', {}, { daysSoFar: 400 }, { daysSoFar: 400, secret: { done: '1' } }],
  ['has failed', {}, { state: 'failed', daysSoFar: 0 }, { state: 'failed', secret: { done: '1' } }],
  ['is tried again', { state: 'failed' }, { daysSoFar: 0 }, { daysSoFar: 0, secret: { done: '0' } }],
  ['failed here too', { state: 'failed' }, { state: 'failed', daysSoFar: 0 }, { daysSoFar: 4 }],
])('a lesson that %s keeps our dice', async (_, ours, theirs, expected) => {
  const { gm, home } = parted();
  Object.assign(gm.dog('Rex').lessons[0], ours);
  Object.assign(home.dog('Rex').lessons[0], theirs);
  home.dog('Rex').wounds = 1;
  await merge(gm, fileFrom(home), 'theirs');
  expect(gm.dog('Rex').lessons).toMatchObject([expected]);
  expect(gm.dog('Rex').lessons[0].secret).toMatchObject({ baseDays: 12, check: 17 });
});

test('a lesson that was begun at home does not run on dice that the player has seen', async () => {
  const { gm, home } = parted();
  const secret = { baseDays: 7, done: '4/7', check: 1 };
  Object.assign(home.dog('Rex').lessons[0], { skillId: 'stay', secret });
  await merge(gm, fileFrom(home), 'theirs');
  expect(gm.dog('Rex').lessons).toMatchObject([{ skillId: 'stay', daysSoFar: 4, secret: null }]);
});

test('the lines of the time away are joined to the record, once', async () => {
  const gm = household();
  const line = (table, text, audience = 'players') => ({
    day: 0,
    text,
    audience,
    dogId: table.dog('Rex').id,
  });
  const journal = [[line(gm, 'Rex bites.')]];
  const home = atHome(fileFrom(gm, journal));
  home.campaign.info.day = 30;
  const away = [line(home, 'Rex swims.'), line(home, 'Rex bites.'), line(home, 'Rex’s dice.', 'gm')];
  const file = fileFrom(home, [[line(home, 'Rex bites.')], away]);
  const record = () => texts(journal.flat()).filter((text) => !text.includes('brought in'));

  expect(await merge(gm, file, 'theirs', journal)).toMatchObject([
    { differences: [{ theirs: '2 more lines' }, { theirs: '1 more line', withSecrets: true }] },
  ]);
  expect(journal[1][0]).toEqual({ ...line(gm, 'Rex swims.'), day: -30 });
  gm.campaign.info.day = 7;
  await merge(gm, file, 'theirs', journal);
  expect(record()).toEqual(['Rex bites.', 'Rex swims.', 'Rex bites.']);
  await merge(gm, file, 'theirs-with-secrets', journal);
  expect(record().slice(3)).toEqual(['Rex’s dice.']);
  expect(await merge(gm, file, 'theirs', journal)).toEqual([]);
});

test('secrets that differ in a GM’s copy are listed, cleared flags too, and taken only if he says so', async () => {
  const gm = household({ secrets: true });
  const laptop = tableOf(fileFrom(gm), 'laptop');
  const rex = laptop.dog('Rex');
  Object.assign(rex, { deserting: false, ownAlpha: false, falsePedigree: '', notes: '', mistreatment: [] });
  rex.lessons[0].secret.check = 2;
  bondOf(rex).secret.pack = 1;
  const before = secretsOf('dogs', copyOf(gm.dog('Rex')));

  const [clash, ...others] = await merge(gm, fileFrom(laptop), 'theirs');
  expect([clash.audience, others]).toEqual(['gm', []]);
  expect(clash.differences).toMatchObject(
    ['Notes', 'Mistreatment', 'About to desert', 'Thinks itself alpha', 'False pedigree']
      .concat('Dice for Heel', 'Dice for the bond with Odo')
      .map((what) => ({ what, audience: 'gm', withSecrets: true })),
  );
  expect(secretsOf('dogs', gm.dog('Rex'))).toEqual(before);
  await merge(gm, fileFrom(laptop), 'theirs-with-secrets');
  expect(secretsOf('dogs', gm.dog('Rex'))).toEqual(secretsOf('dogs', rex));
  expect(planMerge(gm.campaign, fileFrom(laptop)).clashes).toEqual([]);
});

test('a player’s copy has no secrets to take', async () => {
  const { gm, home } = parted();
  home.dog('Rex').wounds = 1;
  await merge(gm, playerCopy(fileFrom(home)), 'theirs-with-secrets');
  expect(gm.dog('Rex')).toMatchObject({ wounds: 1, notes: 'SECRET note', deserting: true });
});

test('after a restore, a new dog or person is not taken for an earlier one', () => {
  const table = new Table();
  const restored = tableOf(fileFrom(table), 'restored');
  for (const each of [table, restored]) each.addDog({ name: 'Rex', masterId: each.addPerson() });
  expect(restored.dog('Rex').id).toBe(table.dog('Rex').id);
  expect(planMerge(restored.campaign, fileFrom(table)).clashes).toMatchObject([
    { kind: 'dog', namesake: true },
    { kind: 'person', namesake: true },
  ]);
});

test('after an undo, a new dog or person is not taken for one that was exported', () => {
  const table = new Table();
  table.addDog({ name: 'Rex', masterId: table.addPerson() });
  const file = fileFrom(table);
  table.undo();
  table.undo();
  table.addDog({ name: 'Fang', masterId: table.addPerson({ name: 'Odo' }) });
  expect(planMerge(table.campaign, file)).toMatchObject({
    clashes: [],
    newDogs: [{ name: 'Rex' }],
    newPeople: [{ name: 'Hild' }],
  });
});

test('a file of format 1 from another campaign finds its people, whatever their ids and names now are', () => {
  const text = readFileSync(new URL('../fixtures/format-1/campaign.houndmaster', import.meta.url), 'utf8');
  const gm = tableOf(readWhole(text), 'upgraded');
  const old = JSON.parse(text);
  const [first] = old.campaign.people;
  old.campaign.info.id = 'away';
  const people = [{ ...first, id: old.campaign.counters.nextId++ }];
  Object.assign(old.campaign, { people, dogs: [], teams: [], scenes: [] });
  gm.run('person.edit', { id: first.id, name: 'Renamed' });
  const file = readWhole(JSON.stringify({ ...old, journal: [] }));
  expect(file.campaign.counters.mint).toBe('away');
  expect(planMerge(gm.campaign, file).clashes).toMatchObject([{ name: 'Renamed', namesake: false }]);
});
