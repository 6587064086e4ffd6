import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { checkUnreadFileSize } from '@houndmaster/rules/limits';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { excerptText } from '../support/files';
import { Desk, jsonOf, textOf } from './desk';
import { fileFrom, household } from './household';

test('a campaign comes back whole as a new one, and the old one is left alone', async () => {
  const desk = await Desk.sample();
  const [before, journal] = [await desk.data(), await desk.journal()];
  await desk.importCampaign(await desk.export());
  const { info, counters, ...rest } = await desk.data();
  expect(before).toMatchObject(rest);
  expect(await desk.journal()).toEqual(journal);
  expect(info).toMatchObject({ name: `${before.info.name} (2)`, day: before.info.day });
  expect(counters.nextId).toBe(before.counters.nextId);
  await desk.ask('campaign.open', before.info.id);
  expect(await desk.data()).toEqual(before);
});

test.each(
  Object.entries({
    'a byte-order mark': (text) => `\ufeff${text}`,
    'UTF-16': (text) => encode(text, 'utf16le', { addBOM: true }),
    'indents and CRLF': (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'),
  }),
)('a campaign file is read with %s, whatever it is called', async (_, saved) => {
  const desk = await Desk.sample();
  const { merge } = await desk.preview(saved(textOf(await desk.export())), 'attachment.txt');
  expect(merge).toMatchObject({ clashes: [], newDogs: [], newPeople: [], rulesDiffer: false });
});

test('a calendar file is sent to the Calendar screen', () =>
  expect(new Desk().preview('{"calendar":{}}', 'harptos.json')).rejects.toThrow(/on the Calendar screen/));

test('a cancelled dialog does nothing', async () => {
  const desk = await Desk.sample();
  desk.platform.saveFile = async () => undefined;
  expect(await desk.ask('file.pick')).toBeUndefined();
  expect(await desk.ask('file.export', { format: 'houndmaster', secrets: true })).toBeUndefined();
});

test.each([
  ['a campaign', (file) => file],
  ['chosen dogs', (file) => chosenDogs(file, [file.campaign.dogs[0].id])],
])('a player’s copy of %s is the same whatever the secrets are, and imports', async (_, choose) => {
  const [plain, secretive] = [false, true].map((secrets) => {
    const table = household({ secrets });
    const open = { day: 0, text: 'Rex bites.', audience: 'players', dogId: table.dog('Rex').id };
    const hidden = { ...open, text: 'SECRET roll', audience: 'gm' };
    const journal = secrets ? [[hidden], [{ ...open, aside: 'SECRET' }, hidden]] : [[open]];
    return excerptText(playerCopy(choose(fileFrom(table, journal))));
  });
  expect(secretive).toBe(plain);
  expect(secretive).not.toMatch(/SECRET|baseDays/);

  const desk = new Desk();
  await desk.importCampaign(secretive);
  const rex = await desk.dog('Rex');
  expect(rex).toMatchObject({
    lessons: [{ skillId: 'heel', daysSoFar: 4 }],
    memories: [{ text: 'Swam the ford' }],
  });
  expect(await desk.journal()).toEqual([
    [{ day: 0, text: 'Rex bites.', audience: 'players', dogId: rex.id }],
  ]);
});

test('a player’s copy of the sample has none of its notes, scenes or secret lines', async () => {
  const desk = await Desk.sample();
  const { campaign, journal } = jsonOf(await desk.export());
  const copy = await desk.export({ secrets: false });
  const secrets = [
    ...campaign.dogs.map(({ notes }) => notes),
    ...campaign.scenes.map(({ name }) => name),
    ...journal.flat().map(({ audience, text }) => audience === 'gm' && text),
  ].filter(Boolean);
  expect(secrets.length).toBeGreaterThan(0);
  expect(secrets.filter((secret) => textOf(copy).includes(secret))).toEqual([]);
  expect(await desk.preview(copy)).toMatchObject({ excerpt: { secrets: false }, merge: { clashes: [] } });
});

test('a skill can still be added to the rules of a player’s copy', async () => {
  const desk = await Desk.empty();
  await desk.run('rules.addSkill', { name: 'Dig' });
  await desk.importCampaign(await desk.export({ secrets: false }));
  await desk.run('rules.addSkill', { name: 'Sing' });
  expect((await desk.data()).ruleset.skills.slice(-2)).toMatchObject([{ name: 'Dig' }, { name: 'Sing' }]);
});

const heading = '{"format":"houndmaster","version":2,';

test.each([
  [
    'a million empty people',
    /all but empty/,
    () => `${heading}"campaign":{"people":[${'{},'.repeat(1e6)}{}]}}`,
  ],
  ['endless nesting', /nested too deeply/, () => `${heading}"campaign":${'['.repeat(9e6)}`],
  [
    'an endless row',
    /one row has more than/,
    () => `${heading}"campaign":{"dogs":[{"skills":[${'0,'.repeat(1e6)}0]}]}}`,
  ],
  ['a journal of numbers', /not a list of lists/, () => `${heading}"journal":[${'0,'.repeat(1e6)}0]}`],
  ['a PDF', /PDF/, () => '%PDF-1.7\n1 0 obj "never closed'],
])('%s is refused plainly', (_, cause, make) =>
  expect(new Desk().preview(make(), 'a.houndmaster')).rejects.toThrow(cause),
);

test('a dog that comes back brings the journal lines of its time away, once', async () => {
  const [gm, home] = [await Desk.sample(), new Desk()];
  const { id } = await gm.dog('Brutus');
  await home.importCampaign(await gm.export({ secrets: false, ids: [id] }));
  await home.run('dog.nerve', {
    id: (await home.dog('Brutus')).id,
    trait: 'loyalty',
    masterPresent: true,
    modifier: 0,
  });
  const away = (await home.journal()).at(-1).map(({ text }) => text);
  const before = (await gm.journal()).flat().length;
  const file = await home.export({ secrets: false });
  await gm.merge(file, 'theirs');
  const added = (await gm.journal())
    .flat()
    .slice(before)
    .filter(({ dogId }) => dogId === id);
  expect(added.map(({ text }) => text)).toEqual([...away, expect.stringContaining('is brought in from')]);
  expect((await gm.preview(file, 'a.houndmaster')).merge.clashes).toEqual([]);
});

test('before it is read, a campaign file is refused past 2,000 MB, and any other past 100 MB', () => {
  const megabytes = (count) => count * 2 ** 20;
  expect(() => checkUnreadFileSize('a.houndmaster', megabytes(2000))).not.toThrow();
  expect(() => checkUnreadFileSize('a.houndmaster', megabytes(2001))).toThrow('limit of 2,000 MB');
  expect(() => checkUnreadFileSize('a.csv', megabytes(101))).toThrow('limit of 100 MB');
});
