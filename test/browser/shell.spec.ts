import { get } from 'node:http';
import { expect, test } from '../support/app';

test('a second tab is turned away, and an erased store comes back from its copy', async ({ app }) => {
  await app.openSample();
  await app.run('dog.create', { name: 'Latecomer' });
  await app.ask('backups.list');
  const second = await app.context.newPage();
  await second.goto(app.url);
  await expect(second.getByText('already open in another tab')).toBeVisible();
  await app.page.close();
  // The first tab's worker outlives it for a moment, and holds the lock until it has gone.
  await second.evaluate(() => navigator.locks.request('houndmaster', () => {}));
  await second.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('houndmaster').onsuccess = resolve)),
  );
  await second.reload();
  await expect(second.getByRole('alert')).toContainText('was recovered');
  await expect(second.getByRole('listbox').getByText('Latecomer')).toBeVisible();
});

test('the server answers only to its own name, and only with the bundle', async ({ app }) => {
  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      get(app.url, { path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect(
    await Promise.all([status('/'), status('/../main/cli.cjs'), status('/', { host: 'localhost' })]),
  ).toEqual([200, 404, 302]);
  expect(new URL(app.url).hostname).toBe('127.0.0.1');
});

test('the GM is told when the browser will not promise to keep the data', async ({ app }) => {
  await app.openSample();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.context.addInitScript(() => (navigator.storage.persist = async () => false));
  await app.page.reload();
  await expect(app.page.getByRole('alert')).toContainText('has not agreed to keep your campaigns');
  await app.page.getByRole('button', { name: 'Understood' }).click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});

test('the player tab says when it has lost the GM’s', async ({ app }) => {
  await app.openSample();
  await app.go('Encounter');
  const [players] = await Promise.all([
    app.context.waitForEvent('page'),
    app.page.getByRole('button', { name: 'Player window' }).click(),
  ]);
  await expect(players.getByRole('heading', { name: 'Brutus' })).toBeVisible();
  await expect(players.getByRole('alert')).toHaveCount(0);
  await app.page.close();
  await expect(players.getByRole('alert')).toContainText('lost touch with the GM’s tab');
});
