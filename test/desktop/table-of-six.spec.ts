import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { houndmaster, rosterOf } from '../support/command';
import { pageTexts, smallestType } from '../support/pdf';
import { givePortraits } from '../support/portraits';
import { savePdf, setPrinting } from '../support/printing';

const party = [
  ['Hild', 'Fig', 3, 14, 4, 22, 'War'],
  ['Odo', 'Thi', 4, 9, 7, 14, 'Gua'],
  ['Wren', 'Ran', 3, 15, 6, 17, 'Hun'],
  ['Anselme', 'Cle', 3, 12, 5, 14, 'Blo'],
  ['Sigrid', 'Pal', 2, 17, 3, 16, 'Sle'],
  ['Mira', 'Mag', 4, 11, 10, 9, ''],
];

test('an empty campaign gets six people, six trained dogs and their cards in at most 12 clicks', async ({
  app,
}) => {
  const { page } = app;
  const press = (name) => page.getByRole('button', { name }).click();
  await app.startEmpty();
  await page.evaluate(() =>
    addEventListener('pointerdown', () => (window.clicks = (window.clicks ?? 0) + 1), true),
  );

  await press('Set up a party…');
  await expect(page.getByLabel('Name 1')).toBeFocused();
  for (const row of party)
    for (const cell of row) {
      await page.keyboard.type(String(cell));
      await page.keyboard.press('Tab');
    }
  await press('Save, and choose dogs');
  await page.getByRole('radiogroup', { name: 'Odo' }).getByRole('radio').last().check();
  await press('Take 6 dogs');
  await page.getByRole('tab', { name: 'Readiness' }).click();
  await expect(page.getByText('Ready for the table')).toBeVisible();
  await press('Print the cards');
  const text = pageTexts(await savePdf(app)).join(' ');
  expect(await page.evaluate('window.clicks')).toBe(7);

  const { people, dogs } = await app.data();
  expect(people.map(({ name, level, charisma, ac, hp }) => [name, level, charisma, ac, hp])).toEqual(
    party.map(([name, , ...figures]) => [name, ...figures.slice(0, 4)]),
  );
  expect(people.map((person) => person.class)).toEqual([
    'fighter',
    'thief',
    'ranger',
    'cleric',
    'paladin',
    'mage',
  ]);
  expect(dogs.map(({ role }) => role)).toEqual(['war', 'guard', 'hunting', 'bloodhound', 'sled', 'none']);
  expect(dogs.every(({ skills }) => skills.some(({ kind }) => kind === 'initial'))).toBe(true);
  for (const words of [...dogs.map(({ name }) => name), 'Haul', 'If its handler falls'])
    expect(text).toContain(words);
});

test('a dog of any role with eight skills and gear has them all on the front of its one card', async ({
  app,
}) => {
  await app.startEmpty();
  const masterId = (
    await app.run('person.add', {
      name: 'Hild',
      charisma: 18,
      handles: ['war', 'guard', 'hunting', 'sled', 'bloodhound'],
    })
  ).id;
  for (const role of ['war', 'guard', 'hunting', 'sled', 'bloodhound'])
    await app.run('dog.create', {
      type: 'mongrel',
      role,
      masterId,
      traits: { intelligence: 10 },
      schooling: 'veteran',
    });
  const { dogs } = await app.data();
  expect(dogs.map(({ skills }) => skills.length)).toEqual([8, 8, 8, 8, 8]);
  for (const name of ['Mail barding', 'Harness'])
    await app.run('dog.wear', { ids: dogs.map(({ id }) => id), name });
  await setPrinting(app, { paper: 'card', layout: 'one' });
  await app.go('Cards');
  const file = await savePdf(app);
  const pages = pageTexts(file);
  expect(pages.map((text) => /Resist instinct.*Mail barding/.test(text))).toEqual(
    Array(5).fill([true, false]).flat(),
  );
  expect(smallestType(file)).toBeGreaterThanOrEqual(8);
});

test('a scene is one page, and a price list keeps its secrets', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await page.getByRole('button', { name: 'Scene', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Print a sheet of it…' }).click();
  const [sheet, ...more] = pageTexts(await savePdf(app));
  const { scenes, people, ruleset } = await app.data();
  expect(more).toEqual([]);
  for (const { name } of [...scenes.at(-1).bands, ...people, { name: 'Brutus' }])
    expect(sheet).toContain(name.split(' ')[0]);

  await app.run('rules.edit', { market: { ...ruleset.market, flawOneIn: 1 } });
  await app.run('market.roll', { settlement: 'city' });
  await page.getByRole('tab', { name: 'Price list' }).click();
  const list = pageTexts(await savePdf(app)).join(' ');
  for (const { name, overrides } of (await app.data()).markets[0].stock)
    for (const words of [name, `${overrides.price} gp`]) expect(list).toContain(words);
  expect(list).not.toMatch(/alpha|Beaten|passed off|flaw/);
});

/** A PNG's mark, width and height. */
function pngFacts(file) {
  const bytes = readFileSync(file);
  return [bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

test('cards and tokens are saved as pictures, and namesakes keep their own', async ({ app }) => {
  await app.startEmpty();
  for (const name of ['Rex', 'rex', '../Fang?']) await app.run('dog.create', { name });
  await app.go('Cards');
  await app.pickFile(app.folder, () => app.page.getByRole('button', { name: 'Save as pictures' }).click());
  await expect(app.page.getByText('Saved 9 pictures')).toBeVisible();
  const folder = path.join(app.folder, 'Dog cards My campaign');
  const files = readdirSync(folder);
  expect(files.map((file) => file.toLowerCase()).sort()).toEqual(
    ['fang', 'rex (2)', 'rex'].flatMap((stem) =>
      ['back', 'front', 'token'].map((part) => `${stem} ${part}.png`),
    ),
  );
  expect(['Fang front.png', 'Fang token.png'].map((file) => pngFacts(path.join(folder, file)))).toEqual([
    ['PNG', 1200, 720],
    ['PNG', 400, 400],
  ]);
});

test('--images writes them with no window, and says why if it cannot', async ({ app }) => {
  await app.quit();
  const [roster, folder] = ['roster.csv', 'new/pictures'].map((name) => path.join(app.folder, name));
  writeFileSync(roster, rosterOf(2));
  expect(await houndmaster(['--cards', roster, '--images', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Saved 6 pictures of 2 dogs'),
  });
  expect(readdirSync(folder).map((file) => pngFacts(path.join(folder, file))[0])).toEqual(
    Array(6).fill('PNG'),
  );
  expect(await houndmaster(['--cards', roster, '--images', roster])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a file has that name'),
  });
});

test('200 portraits survive a wiped store', async ({ app }) => {
  test.slow();
  await app.startEmpty();
  const { ids } = await app.run('dog.buy', { count: 200, role: 'guard' });
  await givePortraits(app, ids);
  const pictures = async () =>
    app.ask(
      'portrait.read',
      (await app.data()).dogs.map(({ portrait }) => portrait),
    );
  const before = await pictures();
  expect(Object.keys(before)).toHaveLength(200);
  await app.quit();
  rmSync(path.join(app.profile, 'Partitions'), { recursive: true });
  await app.launch();
  await expect(app.page.getByText(/was recovered from its copy/)).toBeVisible();
  expect(JSON.stringify(await pictures()) === JSON.stringify(before)).toBe(true);
  await expect(app.page.getByRole('option').locator('img').first()).toBeVisible();
});
