import { rosterCells } from '@houndmaster/rules/exchange/write-roster';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import { fromData } from '@houndmaster/rules/play/state';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { campaignFromFile } from '../../src-main/files/campaign-from-file';
import { Desk, textOf } from './desk';
import { cleanText, fileOf } from './rosters';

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
  expect((await campaignFromFile(fileOf(cleanText))).dogs.size).toBe(6);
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
