import path from 'node:path';
import { expect, test } from '../support/app';
import { pageSizes, pageTexts } from '../support/pdf';

const preview = (page) => page.getByRole('region', { name: 'Preview' });
const fronts = (page) => preview(page).getByRole('group', { name: /, front$/, includeHidden: true });
const expectFronts = (page, names) => expect(fronts(page).locator('> div:first-of-type')).toHaveText(names);
const row = (page, name) => page.getByRole('option', { name });

test('choosing one dog, a team, several and all', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Cards');
  await row(page, 'Dirge').click();
  await expectFronts(page, ['Dirge']);
  await row(page, 'Odo’s guard dogs').click();
  await expectFronts(page, ['Scrap', 'Sentry']);
  await row(page, 'Brutus').locator('[data-tick]').click();
  await expectFronts(page, ['Brutus', 'Scrap', 'Sentry']);

  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('Space');
  await expectFronts(page, ['Brutus', 'Gorse', 'Scrap', 'Sentry']);
  await app.go('Kennel');
  await app.go('Cards');
  await expectFronts(page, ['Brutus', 'Gorse', 'Scrap', 'Sentry']);

  await page.getByRole('searchbox').fill('labrador');
  await page.keyboard.press('Enter');
  await expectFronts(page, ['Biscuit']);
  await page.getByRole('button', { name: 'All', exact: true }).click();
  await expect(page.getByText('6 dogs', { exact: true })).toBeVisible();
});

test('the kennel sends its chosen dog', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await row(page, 'Sentry').click();
  await page.getByRole('main').getByRole('button', { name: /card/i }).click();
  await expectFronts(page, ['Sentry']);
});

test('a layout that does not fit cannot be chosen, and the settings are remembered', async ({ app }) => {
  await app.openSample();
  await app.go('Cards');
  await app.page.getByLabel('3 × 5 in cards').check();
  for (const name of ['Three to a sheet', 'Four to a sheet', 'Fold-over'])
    await expect(app.page.getByRole('radio', { name })).toBeDisabled();
  await expect(app.page.getByLabel('One to a page')).toBeChecked();

  await app.page.getByLabel('A4').check();
  await app.page.getByLabel('The short edge').check();
  await app.page.getByLabel('Right, mm').fill('1.5');
  await app.page.getByLabel('Down, mm').fill('-9');
  await app.page.keyboard.press('Tab');
  await expect(app.page.getByText('an offset is from -5 to 5 mm')).toBeVisible();
  await expect(app.page.getByLabel('Down, mm')).toHaveValue('0');

  await app.quit();
  await app.launch();
  for (const label of ['A4', 'Four to a sheet', 'The short edge'])
    await expect(app.page.getByLabel(label)).toBeChecked();
  await expect(app.page.getByLabel('Right, mm')).toHaveValue('1.5');
});

test('a large kennel is previewed a few sheets at a time', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('dog.buy', { count: 1000, role: 'guard' });
  await app.go('Cards');
  await page.getByRole('button', { name: 'Show later dogs' }).click();
  await expect(page.getByText('Showing 13–24 of 1,000 dogs')).toBeVisible();
  await expect(fronts(page)).toHaveCount(12);
});

test('a browser prints the pages and nothing else', async ({ app }) => {
  test.skip(app.kind !== 'browser', 'The desktop app has a print page of its own.');
  const { page } = app;
  await app.openSample();
  await app.ask('app.changeSettings', { theme: 'dark', zoom: 1.5, print: { paper: 'a4' } });
  await app.go('Cards');
  await page.evaluate(() => void (window.print = () => (window.dialogOpen = true)));
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await page.waitForFunction(() => window.dialogOpen);
  const file = path.join(app.folder, 'cards.pdf');
  await page.pdf({ path: file, preferCSSPageSize: true });
  expect(pageSizes(file).map((size) => size.map(Math.round))).toEqual(Array(4).fill([842, 595]));
  expect(pageTexts(file)[2]).toContain('Dirge');
  expect(pageTexts(file).join()).not.toContain('Kennel');

  await expect(page.getByRole('alert').filter({ hasText: 'printed' })).not.toContainText('Against the rules');
  await page.getByRole('button', { name: 'Mark as printed' }).click();
  await page.getByRole('button', { name: 'Changed', exact: true }).click();
  await expect(page.getByText('Every card is up to date')).toBeVisible();
  await expect(page.locator('.printout')).toHaveCount(0);
});
