// A launch paints what the last quit left on screen, before the store is open.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';

const viewFile = (app) => path.join(app.profile, 'last-view');
const nameBox = (app) => app.page.getByLabel('Name', { exact: true });

/** Leaves a view in which Rex is misnamed, so that a test can tell it from the store. */
async function quitWithRex(app) {
  await app.startEmpty();
  await app.run('dog.create', { name: 'Rex' });
  await app.quit();
  writeFileSync(
    viewFile(app),
    readFileSync(viewFile(app), 'utf8').replace('"name":"Rex"', '"name":"Viewed"'),
  );
}

test('it is shown once, and an action that is taken on it is stored', async ({ app }) => {
  await quitWithRex(app);
  await app.launch();
  await app.page.keyboard.press('n');
  await expect(app.page.getByRole('tab', { name: 'Dogs' })).toContainText('2');
  await expect(app.page.getByRole('option', { name: /Viewed/ })).toBeVisible();
  expect(existsSync(viewFile(app))).toBe(false);
  await app.kill();
  await app.launch();
  await expect(app.page.getByRole('option', { name: /^Rex/ })).toBeVisible();
  expect((await app.data()).dogs).toHaveLength(2);
});

for (const [fate, spoil] of [
  ['its recovery copies are gone', (app) => rmSync(path.join(app.profile, 'recovery'), { recursive: true })],
  [
    'the store has to be recovered',
    (app) => rmSync(path.join(app.profile, 'Partitions'), { recursive: true }),
  ],
  ['it is cut short', (app) => writeFileSync(viewFile(app), readFileSync(viewFile(app)).subarray(0, -50))],
])
  test(`what is saved takes its place if ${fate}`, async ({ app }) => {
    await quitWithRex(app);
    spoil(app);
    await app.launch();
    await expect(nameBox(app)).toHaveValue('Rex');
  });

test('none is left of a campaign that has been deleted', async ({ app }) => {
  await quitWithRex(app);
  await app.launch();
  await app.ask('campaign.setDeleted', { id: (await app.data()).info.id, deleted: true });
  await app.quit();
  expect(existsSync(viewFile(app))).toBe(false);
});

test('an action that is taken on it survives a quit in the same instant', async ({ app }) => {
  await quitWithRex(app);
  await app.launch();
  await nameBox(app).waitFor();
  await app.page.keyboard.press('n');
  await app.quit();
  await app.launch();
  expect((await app.data()).dogs).toHaveLength(2);
});

test('a quit at any moment of a launch ends the app', async ({ app }) => {
  await quitWithRex(app);
  for (const delay of [0, 20, 60]) {
    await app.launch();
    await nameBox(app).waitFor({ state: 'attached' });
    await new Promise((resolve) => setTimeout(resolve, delay));
    await app.quit();
  }
  await app.launch();
  expect((await app.data()).dogs).toMatchObject([{ name: 'Rex' }]);
});
