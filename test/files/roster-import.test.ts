import { writeDelimited } from '../../src-main/files/delimited';
import { problemText } from '@houndmaster/rules/exchange/read-roster';
import { rosterCells } from '@houndmaster/rules/exchange/write-roster';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import { fromData } from '@houndmaster/rules/play/state';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { campaignFromFile } from '../../src-main/files/campaign-from-file';
import { Desk, textOf } from './desk';
import { cleanText, dogsIn, fileOf, read } from './rosters';

const withProblem = cleanText.replace('Odo,9,8', 'Odo,9,14');
const names = (rows) => rows.map(({ name }) => name);

test('a roster comes in as one step, after a backup, with its scores as final', async () => {
  const desk = await Desk.empty();
  const before = await desk.data();
  const { ticket, newPeople } = await desk.preview(cleanText);
  expect(newPeople).toEqual(['Hild', 'Odo', 'Wren', 'Frère Anselme']);
  expect(await desk.data()).toEqual(before);

  await desk.ask('file.importRoster', { ticket });
  const { dogs, people, teams, ruleset } = await desk.data();
  const hild = people[0].id;
  expect(dogs.map((dog) => maxHp(dog, ruleset))).toEqual([16, 7, 5, 7, 1, 11]);
  expect(dogs[0]).toMatchObject({
    traits: { intelligence: 4, loyalty: 6, aggressiveness: 10, strength: 10 },
    masterId: hild,
    alphaId: hild,
    ownerIds: [hild],
    notes: 'Afraid of geese',
  });
  expect([people.flatMap(({ handles }) => handles), teams]).toEqual([[], []]);
  expect([...desk.folders.backups.files.keys()].filter((name) => name.includes('.import.'))).toHaveLength(1);

  await desk.ask('play.undo');
  expect(await desk.data()).toEqual(before);
});

test('what a roster leaves out is rolled by the app, even with table dice', async () => {
  const desk = await Desk.empty();
  await desk.ask('app.changeSettings', { tableDice: true });
  await desk.importRoster('Name,Breed,Loy\nRex,Mastiff,3');
  expect(await desk.dog('Rex')).toMatchObject({ type: 'war', role: 'war', traits: { loyalty: 3 } });
  const rolls = (await desk.journal()).flat().flatMap(({ rolls = [] }) => rolls);
  expect(rolls.map(({ sides }) => sides)).toEqual([10, 10, 10, 8, 8]);
});

test('a master who is here is not added again, and becomes a handler only if the GM asks', async () => {
  const desk = await Desk.empty();
  await desk.run('person.add', { name: 'HILD' });
  await desk.importRoster(cleanText, { makeHandlers: true });
  const { people, teams } = await desk.data();
  expect(people.map(({ name, handles }) => [name, handles])).toEqual([
    ['HILD', ['war', 'sled']],
    ['Odo', ['guard']],
    ['Wren', ['hunting', 'guard']],
    ['Frère Anselme', ['bloodhound']],
  ]);
  expect(teams.map(({ dogIds }) => dogIds.length)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('rows with a problem hold up the import until the GM leaves them out', async () => {
  const desk = await Desk.empty();
  await expect(desk.importRoster(withProblem)).rejects.toThrow(/has problems/);
  expect((await desk.data()).dogs).toEqual([]);
  await desk.importRoster(withProblem, { skipProblems: true });
  expect(names((await desk.data()).people)).toEqual(['Hild', 'Wren', 'Frère Anselme']);

  expect((await desk.preview(cleanText)).familiar).toBe(5);
  await desk.importRoster(cleanText, { skipFamiliar: true });
  expect(names((await desk.data()).dogs)).toEqual([
    'Brutus',
    'Biscuit',
    'Dirge',
    'Scrap',
    'Tsarina',
    'Sentry',
  ]);
});

test('with no campaign open, a roster starts one', async () => {
  const desk = new Desk();
  await desk.importRoster(cleanText);
  expect(await desk.data()).toMatchObject({ info: { name: 'roster' }, dogs: { length: 6 } });
});

test('a preview serves once, and only for the campaign as it was', async () => {
  const desk = await Desk.empty();
  const stale = await desk.preview(cleanText);
  await desk.run('person.add', { name: 'Hild' });
  await expect(desk.ask('file.importRoster', { ticket: stale.ticket })).rejects.toThrow(/has changed/);
  const { ticket } = await desk.preview(cleanText);
  await desk.ask('file.importRoster', { ticket });
  await expect(desk.ask('file.importRoster', { ticket })).rejects.toThrow(/Choose the file again/);
});

test('nothing is imported if the backup cannot be written', async () => {
  const desk = await Desk.empty();
  desk.folders.backups.write = () => Promise.reject(new Error('The disk is full'));
  await expect(desk.importRoster(cleanText)).rejects.toThrow(/backup could not be written/);
  expect((await desk.data()).dogs).toEqual([]);
});

test('a roster as a throwaway campaign is whole, or refused by row and column', async () => {
  expect((await campaignFromFile(fileOf(cleanText))).campaign.dogs.size).toBe(6);
  await expect(campaignFromFile(fileOf(withProblem))).rejects.toThrow(
    'roster.csv: Row 3, column G (Loyalty): “14” is not a whole number from 1 to 10.',
  );
});

async function rosterOf(desk) {
  const campaign = fromData(await desk.data());
  return rosterCells(campaign, [...campaign.dogs.values()], true);
}

// prettier-ignore
const awkward = fc
  .array(
    fc.constantFrom('=SUM(A1)', '<b>', '"', "'", '+', '-', '@', ',', ';', '\t', '\n', '|', '(', ')', ':', ' ', '&amp;', '_x0041_', '007', 'è', 'Ж', '🐕'),
    { minLength: 1, maxLength: 6 },
  )
  .map((pieces) => pieces.join('').trim())
  .filter((text) => text.length > 1);

test.each(['csv', 'tsv', 'xlsx'])('a roster exported as %s imports back unchanged', async (format) => {
  const [source, target] = [await Desk.empty(), await Desk.empty()];
  await source.importRoster(cleanText);
  for (const [index, text] of fc.sample(awkward, 150).entries()) {
    const masterId = (await source.run('person.add', { name: `${text}${index}` })).id;
    const skills = [
      { skillId: null, detail: text },
      { skillId: 'trick', detail: text },
    ];
    await source.run('dog.create', {
      name: text,
      breed: text,
      description: text,
      notes: text,
      masterId,
      skills,
    });
  }
  await source.run('dog.create', { hp: 1000, description: '' });
  await target.importRoster(await source.export({ format }));
  expect(await rosterOf(target)).toEqual(await rosterOf(source));
});

/** All of a dog but what ties it to one campaign, and the dice behind its traits and hit points. */
const sheetsOf = ({ dogs, ruleset }) =>
  dogs.map((dog) => ({ ...dog, id: 0, uid: '', rolls: 0, span: 0, hitDice: maxHp(dog, ruleset) }));

test.each(['csv', 'tsv', 'xlsx'])(
  'what was typed on a sheet comes back from a roster in %s',
  async (format) => {
    const [source, target] = [await Desk.empty(), await Desk.empty()];
    const ids = [];
    for (const type of ['tracking', 'tracking', 'hunting', 'war'])
      ids.push((await source.run('dog.create', { type, hp: 6, skills: [{ skillId: 'alarm' }] })).id);
    const [typed, relearned, blank, sold] = ids;
    const overrides = { ac: -2, thac0: 11, hp: 6, move: 0, morale: 19, damage: '2d6+1', price: 1000 };
    for (const [stat, value] of Object.entries(overrides))
      await source.run('dog.override', { id: typed, stat, value });
    const fields = { hands: 19, quarry: 'wyverns', temperament: '=Sly, “very”', duty: 'alarm', shipping: 40 };
    await source.run('dog.edit', { ids: [typed], ...fields });
    const [inborn] = (await source.data()).dogs[0].skills;
    expect(inborn.kind).toBe('inborn');
    for (const id of [typed, relearned]) await source.run('dog.removeSkill', { id, index: 0 });
    await source.run('dog.addSkill', { ids: [relearned], skillId: inborn.skillId });
    await source.run('dog.edit', { ids: [blank], role: 'hunting', quarry: '', temperament: '' });
    await source.run('dog.setStatus', { ids: [sold], status: 'sold' });

    const file = await source.export({ format, ids });
    const { remarks, ignoredColumns, firstRows } = await target.preview(file);
    expect([remarks, ignoredColumns]).toEqual([[], []]);
    expect(firstRows[0].details).toMatch(/Hands tall: 19 · Quarry: wyverns · .*Typed AC: -2/);
    await target.importRoster(file);
    expect(sheetsOf(await target.data())).toEqual(sheetsOf(await source.data()));
  },
);

test('a GM’s own columns of figures or remarks set nothing, and hold up no row', async () => {
  const sheet = 'Name,AC,Move,Bite,Height,Price,Status,Duty\nRex,6,12,nasty,2 ft,5 gp,Lame,Nights';
  const { rows, problems, remarks, ignoredColumns } = await read(sheet);
  expect([rows.map(({ dog }) => dog), problems]).toEqual([await dogsIn('Name\nRex'), []]);
  expect(ignoredColumns).toEqual(['AC', 'Move', 'Bite', 'Height', 'Price']);
  expect(remarks.map(({ column }) => column)).toEqual(['G (Status)', 'H (Duty)']);
});

test('a typed figure that cannot be right is a problem', async () => {
  const { problems } = await read('Name,HP,Typed HP,Typed AC,Typed bite\nRex,5,6,99,nasty');
  expect(problems.map(problemText)).toEqual([
    'Row 2, column D (Typed AC): “99” is not a whole number from -20 to 30.',
    'Row 2, column E (Typed bite): “nasty” is not dice, such as 2d4+1.',
    'Row 2, column C (Typed HP): It is 6, but HP is 5. Make them agree, or empty one.',
  ]);
});

test.each([
  ['is empty', 'Name,Description,Notes\nFang,Small,\nRex,Big, brown,'],
  ['lies under an empty heading', 'Name,Description,Notes,\nFang,Small,,\nRex,Big, brown,Bites'],
])('a row with more cells than headings is noticed when the last %s', async (_, sheet) => {
  expect((await read(sheet)).remarks).toEqual([
    { rows: [3], column: 'D', text: expect.stringContaining('more cells than there are headings') },
  ]);
});

test('no exported cell begins as a formula would', async () => {
  const desk = await Desk.empty();
  for (const name of ['=SUM(A1)', '+1', '-1', '@x', '=1\n2'])
    await desk.run('dog.create', { name, notes: '\t=1' });
  const { data } = Papa.parse(textOf(await desk.export({ format: 'csv' })).trim());
  expect(data.slice(1).map(([name]) => name)).toEqual(["'=SUM(A1)", "'+1", "'-1", "'@x", "'=1\n2"]);
  expect(data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

test('a roster lists the dogs in play, and a player’s has no notes', async () => {
  const desk = await Desk.empty();
  await desk.importRoster(cleanText);
  await desk.run('dog.setStatus', { ids: [(await desk.dog('Scrap')).id], status: 'dead' });
  const text = textOf(await desk.export({ format: 'csv', secrets: false }));
  expect(text).toContain('Brutus');
  expect(text).not.toMatch(/Scrap|geese|Notes/);
  expect(desk.saved.at(-1).name).toBe('Hommlet roster (for players).csv');
});

test('a negative figure is written as a number, with no apostrophe', () =>
  expect(writeDelimited([['-Rex', -2]], ',')).toBe('\ufeff"\'-Rex",-2\r\n'));
