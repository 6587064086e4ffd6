import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cleanCells, cleanText, csv, xlsx } from '../files/rosters';
import { expect, fixture, test } from '../support/app';
import { audit } from '../support/audit';

const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const dogsTab = ({ page }) => page.getByRole('tab', { name: 'Dogs' });
const pick = (app, file) => app.pickFile(file, () => app.page.keyboard.press('ControlOrMeta+o'));

function written({ folder }, name, contents) {
  writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

async function fromDogMenu({ page }, name) {
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

async function withRoster(app) {
  await app.startEmpty();
  await pick(app, fixture('roster.csv'));
  await button(app, 'Import 6 dogs').click();
  await expect(dogsTab(app)).toContainText('6');
}

/** Puts a text area on the page to reach the real clipboard through. */
async function withTextArea({ page }, use) {
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('textarea'), { id: 'clip' })),
  );
  const area = page.locator('#clip');
  const result = await use(area);
  await area.evaluate((element) => element.remove());
  return result;
}

const clipboard = (app) =>
  withTextArea(app, async (area) => {
    await area.press('ControlOrMeta+v');
    return area.inputValue();
  });

test('a roster is previewed, imported and undone', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.pickFile(fixture('roster.csv'), () => button(app, 'Import…').click());
  await expect(page.getByRole('dialog').getByRole('row', { name: /Dirge/ })).toContainText('Frère Anselme');
  await expect(page.getByRole('checkbox', { name: /a handler/ })).not.toBeChecked();
  expect((await app.data()).dogs).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(dogsTab(app)).toContainText('6');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('The kennel is empty')).toBeVisible();
  expect((await app.data()).people).toEqual([]);
});

test('problems are named, and hold up the import until their rows are left out', async ({ app }) => {
  const { page } = app;
  await withRoster(app);
  const rows = `${cleanText.replace('Odo,9,8', 'Odo,9,14')}<b>Bold</b> "Jack",,Corgi,,Gus,,,,,,Juggle\n=SUM(A1),war\n`;
  await pick(app, written(app, 'spring.csv', rows));
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(/Row 3, column G \(Loyalty\): “14”/);
  await expect(page.getByRole('list', { name: 'Remarks' })).toContainText('“Juggle” is not a skill');
  await expect(page.getByRole('rowheader', { name: '<b>Bold</b> "Jack"' })).toBeVisible();
  await expect(button(app, 'Import 7 dogs')).toBeDisabled();
  await audit(app, 'import-roster');
  await page.getByRole('checkbox', { name: /with a problem/ }).check();
  await page.getByRole('checkbox', { name: /already in the kennel/ }).check();
  await button(app, 'Import 2 dogs').click();
  await expect(page.getByRole('option', { name: '<b>Bold</b> "Jack"' })).toBeVisible();
  await expect(page.getByRole('option', { name: '=SUM(A1)' })).toBeVisible();
});

test('a bad file gets its cause, and changes nothing', async ({ app }) => {
  await app.openSample();
  const before = await app.data();
  await pick(app, written(app, 'cut.houndmaster', '{"format":"houndmaster","vers'));
  await expect(app.page.getByRole('alert')).toContainText(/cut.houndmaster: .* cut short/);
  expect(await app.data()).toEqual(before);
});

test('a long workbook starts a campaign when none is open', async ({ app }) => {
  const [header, ...body] = cleanCells;
  await pick(app, written(app, 'Hommlet.xlsx', await xlsx([header, ...Array(500).fill(body).flat()])));
  await button(app, 'Import 3,000 dogs').click();
  await expect(dogsTab(app)).toContainText('3,000');
  expect((await app.data()).info.name).toBe('Hommlet');
});

test('dropped files are previewed one after another', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  const files = [fixture('roster.csv'), written(app, 'one.tsv', 'Name\tBreed\nRex\tCollie')];
  const devtools = await page.context().newCDPSession(page);
  const drag = (type) =>
    devtools.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop a roster')).toBeVisible();
  await drag('drop');
  await button(app, 'Import 6 dogs').click();
  await button(app, 'Import 1 dog').click();
  await expect(dogsTab(app)).toContainText('7');
  await expect(page.getByText('Drop a roster')).toBeHidden();
});

test('cells pasted outside a text field are a roster', async ({ app }) => {
  await app.startEmpty();
  await withTextArea(app, async (area) => {
    await area.fill(csv(cleanCells, { delimiter: '\t' }));
    await area.press('ControlOrMeta+a');
    await area.press('ControlOrMeta+c');
  });
  await app.page.keyboard.press('ControlOrMeta+v');
  await button(app, 'Import 6 dogs').click();
  await expect(dogsTab(app)).toContainText('6');
});

test('a dog is copied as a stat line and as Markdown', async ({ app }) => {
  await withRoster(app);
  await fromDogMenu(app, 'Copy as a stat line');
  await expect(app.page.getByText('Copied Brutus as a stat line.')).toBeVisible();
  expect(await clipboard(app)).toBe(
    'Brutus: AC 4; MV 12; HD 2+2; hp 16; THAC0 17; #AT 1; Dmg 6-12; SZ M; ML 10; AL N',
  );
  await fromDogMenu(app, 'Copy as Markdown');
  await expect(app.page.getByText('Copied Brutus as Markdown.')).toBeVisible();
  expect(await clipboard(app)).toMatch(/^## Brutus\n/);
});

test('a campaign is exported, and imported as a new one', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  const before = await app.data();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('radio', { name: /with secrets/ })).toBeChecked();
  await audit(app, 'export');
  const file = await app.saveFile('all.houndmaster', () => button(app, 'Export…').click());
  await expect(page.getByRole('dialog')).toBeHidden();
  await pick(app, file);
  await button(app, 'Import as a new campaign').waitFor();
  await audit(app, 'import-campaign');
  await button(app, 'Import as a new campaign').click();
  await expect(page.getByText('is imported, and open')).toBeVisible();
  const after = await app.data();
  expect(after.info.id).not.toBe(before.info.id);
  expect(after.dogs).toEqual(before.dogs);
});

test('a roster is exported in the form that is chosen', async ({ app }) => {
  await withRoster(app);
  await fromDogMenu(app, 'Export as a roster…');
  await app.page.getByLabel('As', { exact: true }).selectOption({ label: 'Roster, tab-separated (TSV)' });
  await expect(app.page.getByRole('dialog')).toContainText(/leaves out wounds, lessons/);
  await app.page.getByRole('radio', { name: /player/ }).check();
  const file = await app.saveFile('one.tsv', () => button(app, 'Export…').click());
  expect(readFileSync(file, 'utf8')).toMatch(/\tDescription\r\nBrutus\twar\tMastiff\t.*tall"\r\n$/);
});

test('a player’s dog comes back, and its clash is shown before it is taken', async ({ app }) => {
  const { page } = app;
  await withRoster(app);
  await fromDogMenu(app, 'Export for a player…');
  const file = await app.saveFile('brutus.houndmaster', () => button(app, 'Export…').click());
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(readFileSync(file, 'utf8')).not.toMatch(/geese|Sentry/);
  const { dogs, people } = await app.data();
  await app.run('dog.edit', { ids: [dogs[0].id], description: 'Grey about the muzzle', hands: 12 });
  await app.run('person.edit', { id: people[0].id, charisma: 16 });

  await pick(app, file);
  const clash = page.getByRole('group', { name: 'Brutus' });
  await expect(clash.getByRole('row', { name: /Description/ })).toContainText(/Grey about.*Brindled/);
  await expect(button(app, 'Import into this campaign')).toBeDisabled();
  await clash.getByRole('combobox').selectOption({ label: 'Take the file’s' });
  await audit(app, 'merge');
  await button(app, 'Import into this campaign').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const after = await app.data();
  expect([after.dogs[0], after.people[0].charisma]).toEqual([dogs[0], 16]);
});

/** Brutus in a GM's copy, and then given other notes and another height. */
async function changedSinceExport(app) {
  await withRoster(app);
  await fromDogMenu(app, 'Export with secrets…');
  const file = await app.saveFile('brutus.houndmaster', () => button(app, 'Export…').click());
  await expect(app.page.getByRole('dialog')).toBeHidden();
  const [brutus] = (await app.data()).dogs;
  await app.run('dog.editSecrets', { id: brutus.id, notes: 'A werewolf' });
  await app.run('dog.edit', { ids: [brutus.id], hands: 19 });
  return { file, brutus };
}

async function settle(app, label) {
  await app.page.getByLabel('What to do about Brutus').selectOption({ label });
  await button(app, 'Import into this campaign').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return (await app.data()).dogs[0];
}

test('with secrets hidden, a clash shows none and none can be overwritten', async ({ app }) => {
  const { file, brutus } = await changedSinceExport(app);
  await app.ask('app.changeSettings', { hideSecrets: true });
  await pick(app, file);
  await expect(app.page.getByRole('group', { name: 'Brutus' })).toContainText('Hands');
  await expect(app.page.getByRole('dialog')).not.toContainText(/werewolf|geese|secret/);
  expect(await settle(app, 'Take the file’s')).toEqual({ ...brutus, notes: 'A werewolf' });
});

test('the file’s secrets are listed, and taken if the GM picks them', async ({ app }) => {
  const { file, brutus } = await changedSinceExport(app);
  await pick(app, file);
  await expect(app.page.getByRole('row', { name: /Notes \(secret\)/ })).toContainText(/werewolf.*geese/);
  expect(await settle(app, 'Take the file’s, and its secrets')).toEqual(brutus);
});

test('a roster’s preview shows descriptions, and notes unless secrets are hidden', async ({ app }) => {
  await app.startEmpty();
  const table = app.page.getByRole('table', { name: 'Dogs to import' });
  await pick(app, fixture('roster.csv'));
  await expect(table).toContainText(/Brindled and scarred.*Afraid of geese/s);
  await app.page.keyboard.press('Escape');
  await app.ask('app.changeSettings', { hideSecrets: true });
  await pick(app, fixture('roster.csv'));
  await expect(table).toContainText('Brindled and scarred');
  await expect(table).not.toContainText('geese');
});
