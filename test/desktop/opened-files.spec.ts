import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cleanCells, dogsIn, csv } from '../files/rosters';
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

const exported = (app, name, format = 'houndmaster') =>
  app.saveFile(name, () => app.ask('file.export', { format, secrets: true }));

const preview = ({ page }) => page.getByRole('dialog', { name: 'Import a campaign' });

test('a file given at launch is previewed', async ({ app }) => {
  await app.openSample();
  const file = await exported(app, 'Frère’s game.houndmaster');
  await app.quit();
  await app.launch(file);
  await expect(preview(app)).toContainText('Frère’s game.houndmaster');
});

test('a second launch hands its file to the running app, from its own folder', async ({ app }) => {
  await app.openSample();
  await exported(app, 'game.HOUNDMASTER');
  const executable = await app.electron.evaluate(() => process.execPath);
  await once(
    spawn(executable, [...app.args, 'game.HOUNDMASTER'], { cwd: app.folder, stdio: 'ignore' }),
    'exit',
  );
  await preview(app).getByRole('button', { name: 'Import as a new campaign' }).click();
  await expect(app.page.getByText('is imported, and open')).toBeVisible();
});

test('files that macOS names take turns, and a missing one is reported', async ({ app }) => {
  await app.openSample();
  const file = await exported(app, 'game.houndmaster');
  await app.electron.evaluate(
    ({ app }, files) => {
      for (const file of files) app.emit('open-file', { preventDefault() {} }, file);
    },
    [file, `${file}.gone`],
  );
  await preview(app).getByRole('button', { name: 'Cancel' }).click();
  await expect(app.page.getByRole('alert')).toContainText('game.houndmaster.gone could not be read');
});

test('a long roster is saved as a workbook', async ({ app }) => {
  await app.startEmpty();
  const [header, ...body] = cleanCells;
  const text = csv([header, ...Array(300).fill(body).flat()]);
  const { ticket } = await app.page.evaluate(
    async (text) =>
      (await window.houndmaster.request('file.read', { name: 'a', bytes: new TextEncoder().encode(text) }))
        .value,
    text,
  );
  await app.ask('file.importRoster', { ticket });
  // What the first roster left out has been picked since.
  const given = JSON.parse(JSON.stringify(await dogsIn(text)));
  expect(await dogsIn(readFileSync(await exported(app, 'dogs.xlsx', 'xlsx')))).toMatchObject(given);
});
