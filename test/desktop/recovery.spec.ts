import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { spawnApp } from '../support/spawned';

const storeFolder = (app) => path.join(app.profile, 'Partitions/storage/IndexedDB');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => path.join(folder, file))
    .filter((file) => statSync(file).isFile());
const everything = async (app) => ({
  data: await app.data(),
  journal: await app.ask('journal.search', { lines: 10_000 }),
});

/** A campaign with some history, over two launches so that the store has both a table and a log. */
async function played(app) {
  await app.openSample();
  for (const count of [300, 60]) {
    await app.quit();
    await app.launch();
    for (let round = 0; round < 5; round++) await app.run('dog.buy', { count, role: 'war' });
  }
  return everything(app);
}

function overwriteMiddle(file) {
  const bytes = readFileSync(file);
  writeFileSync(
    file,
    bytes.fill(0x55, bytes.length >> 1, Math.min(bytes.length, (bytes.length >> 1) + 4096)),
  );
}

const largest = (folder) => filesIn(folder).sort((a, b) => statSync(b).size - statSync(a).size)[0];
const halve = (file) => truncateSync(file, statSync(file).size >> 1);

const damages = {
  deleted: (folder) => rmSync(folder, { recursive: true }),
  'truncated throughout': (folder) => filesIn(folder).forEach(halve),
  'truncated in its largest file': (folder) => halve(largest(folder)),
  'overwritten in the middle of every file': (folder) => filesIn(folder).forEach(overwriteMiddle),
  'overwritten in the middle of its largest file': (folder) => overwriteMiddle(largest(folder)),
};

for (const [how, damage] of Object.entries(damages)) {
  test(`a store ${how} loses nothing`, async ({ app }) => {
    const before = await played(app);
    await app.quit();
    damage(storeFolder(app));
    const damaged = how === 'deleted' ? undefined : readFileSync(largest(storeFolder(app)));

    await app.launch();
    expect(await app.data()).toEqual(before.data);
    // Damage to a part that start-up does not read comes to light with the first copy.
    await app.ask('backups.make').catch(() => {});
    expect(await everything(app)).toEqual(before);
    const { alerts } = (await app.ask('app.start')).update;
    if (alerts.length || !how.includes('largest')) {
      await expect(app.page.getByRole('alert')).toContainText('“The Road to Harrowford” was recovered');
      if (damaged)
        expect(readFileSync(largest(path.join(app.profile, 'damaged'))).equals(damaged)).toBe(true);
    }

    await app.run('dog.create', { name: 'Lazarus' });
    await app.kill();
    await app.launch();
    expect((await app.data()).dogs.at(-1).name).toBe('Lazarus');
    await expect(app.page.getByRole('alert')).toBeHidden();
  });
}

test('a log torn by a crash does not spoil what is written after it', async ({ app }) => {
  await app.openSample();
  await app.ask('backups.list');
  await app.run('dog.buy', { count: 40, role: 'war' });
  await app.kill();
  // The end of that purchase never reached the disk.
  for (const log of filesIn(storeFolder(app)).filter((file) => file.endsWith('.log')))
    truncateSync(log, statSync(log).size - 5000);
  for (const name of ['Lazarus', 'Lazarus II']) {
    await app.launch();
    await app.run('dog.create', { name });
    await app.kill();
  }
  await app.launch();
  expect((await app.data()).dogs.slice(-2).map(({ name }) => name)).toEqual(['Lazarus', 'Lazarus II']);
});

test('an older store is brought forward', async ({ app }) => {
  await app.openSample();
  await app.quit();
  const older = path.join(app.folder, 'older');
  cpSync(storeFolder(app), older, { recursive: true });
  await app.launch();
  await app.run('dog.create', { name: 'Latecomer' });
  await app.quit();
  rmSync(storeFolder(app), { recursive: true });
  renameSync(older, storeFolder(app));
  await app.launch();
  await expect(app.page.getByRole('alert')).toContainText('had fallen behind');
  await expect(app.page.getByRole('listbox').getByText('Latecomer')).toBeVisible();
});

test('a recovery copy follows a change by itself', async ({ app }) => {
  await app.openSample();
  await app.run('dog.create', { name: 'Latecomer' });
  const copied = () =>
    filesIn(path.join(app.profile, 'recovery')).some(
      (file) => file.endsWith('.houndmaster') && readFileSync(file, 'utf8').includes('Latecomer'),
    );
  // The app makes and renames files as they are listed, and `poll` would give up at the first that is missing.
  await expect(() => expect(copied()).toBe(true)).toPass({ timeout: 15_000 });
  await app.kill();
  rmSync(storeFolder(app), { recursive: true });
  await app.launch();
  await expect(app.page.getByRole('listbox').getByText('Latecomer')).toBeVisible();
});

test('a write that fails for lack of space changes nothing, says so, and works once there is room', async ({
  app,
}) => {
  await app.quit();
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=48m', 'tmpfs', app.profile], { stdio: 'ignore' });
  } catch {
    test.skip(true, 'Filling a real disk takes a small tmpfs, which only root on Linux can mount.');
  }
  try {
    await app.launch();
    await app.openSample();
    await app.ask('backups.list');
    const before = await everything(app);
    const filler = path.join(app.profile, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(64 << 20))).toThrow('ENOSPC');

    await app.page.getByRole('button', { name: 'Buy dogs…' }).click();
    await app.page.getByLabel('How many').fill('200');
    await app.page.keyboard.press('Enter');
    await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('The disk is full');
    expect(await app.data()).toEqual(before.data);

    rmSync(filler);
    await app.page.getByRole('button', { name: 'Buy for' }).click();
    await expect(app.page.getByRole('tab', { name: 'Dogs 206' })).toBeVisible();
    await app.kill();
    await app.launch();
    expect((await app.data()).dogs).toHaveLength(206);
    await app.ask('play.undo');
    expect(await everything(app)).toEqual(before);
  } finally {
    await app.quit();
    execFileSync('umount', ['--lazy', app.profile]);
  }
});

const killPage = (app, page) =>
  app.electron.evaluate(({ webContents }, page) => {
    process.kill(
      webContents
        .getAllWebContents()
        .find((contents) => contents.getURL().endsWith(page))
        .getOSProcessId(),
      'SIGKILL',
    );
  }, page);

test('a crashed storage page comes back, and no action is lost or doubled', async ({ app }) => {
  await app.startEmpty();
  for (let crash = 1; crash <= 5; crash++) {
    await Promise.all([
      app.run('dog.buy', { count: 100, role: 'war' }),
      app.page.waitForTimeout(crash * 8).then(() => killPage(app, 'storage.html')),
    ]);
    await app.run('person.add', { name: `Witness ${crash}` });
  }
  await app.kill();
  await app.launch();
  expect((await app.data()).dogs).toHaveLength(500);
});

test('a crashed window comes back with the campaign', async ({ app }) => {
  await app.openSample();
  await Promise.all([app.page.waitForEvent('crash'), killPage(app, 'index.html')]);
  const text = () =>
    app.electron.evaluate(({ webContents }) => {
      const contents = webContents
        .getAllWebContents()
        .find((contents) => contents.getURL().endsWith('index.html'));
      return contents.isCrashed() || contents.isLoading()
        ? ''
        : contents.executeJavaScript('document.body.innerText');
    });
  await expect.poll(text).toContain('Brutus');
  await app.kill();
});

test('a second launch brings the first forward and leaves', async ({ app }) => {
  await app.openSample();
  const window = await app.electron.browserWindow(app.page);
  await window.evaluate((window) => window.hide());
  const [code] = await once(spawn(process.env.ELECTRON_PATH, app.args, { stdio: 'ignore' }), 'exit');
  expect(code).toBe(0);
  await expect.poll(() => window.evaluate((window) => window.isVisible())).toBe(true);
  await app.run('dog.create', {});
  expect((await app.data()).dogs).toHaveLength(7);
});

test('of two launches at once, one stays, and the campaign is whole', async ({ app }) => {
  await app.openSample();
  const before = await everything(app);
  await app.quit();
  const both = [1, 2].map(() => spawnApp(process.env.ELECTRON_PATH, app.args));
  const endings = () => both.map(({ ending }) => ending());
  try {
    await expect.poll(endings).toContain(0);
    const staying = both.find(({ ending }) => ending() === null);
    const page = await staying.connect('index.html');
    await expect(page.getByRole('listbox').getByText('Brutus')).toBeVisible();
    await staying.stop('SIGTERM');
    expect(endings()).toEqual([0, 0]);
  } finally {
    await Promise.all(both.map(({ stop }) => stop()));
  }
  await app.launch();
  expect(await everything(app)).toEqual(before);
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('a launch that was killed during its turn at the lock does not keep the next from starting', async ({
  app,
}) => {
  await app.quit();
  const marker = path.join(app.profile, 'launching');
  mkdirSync(marker);
  await app.launch();
  expect(existsSync(marker)).toBe(false);
});

test('quitting before the window has loaded ends cleanly', async ({ app }) => {
  await app.quit();
  const quitAtOnce = path.join(app.folder, 'quit-at-once.cjs');
  writeFileSync(
    quitAtOnce,
    `const { app } = require('electron');
    app.once('browser-window-created', () => setImmediate(() => app.quit()));`,
  );
  const { ending, stop } = spawnApp(process.env.ELECTRON_PATH, ['-r', quitAtOnce, ...app.args]);
  try {
    await expect.poll(ending).toBe(0);
  } finally {
    await stop();
  }
});

test('a second folder gets every backup, and play goes on without it', async ({ app }) => {
  const { page } = app;
  const stick = path.join(app.folder, 'stick');
  mkdirSync(stick);
  await app.openSample();
  await app.go('Backups');
  await app.pickFile(stick, () => page.getByRole('button', { name: 'Choose a folder…' }).click());
  const onStick = page.getByRole('row').filter({ hasText: 'Second folder' });
  await expect(onStick).toHaveCount(2);

  renameSync(stick, `${stick}-unplugged`);
  await app.run('dog.create', { name: 'Latecomer' });
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(
    page.getByText(/cannot be reached just now, and may be (1 copy|2 copies) behind/),
  ).toBeVisible();

  renameSync(`${stick}-unplugged`, stick);
  await page.getByRole('button', { name: 'Back up now' }).click();
  await onStick.filter({ hasText: 'Daily backup' }).getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Before a restore' }).first()).toBeVisible();
  expect((await app.data()).dogs).toHaveLength(6);
  await expect(page.getByText('It is up to date')).toBeVisible();
  await page.getByRole('button', { name: 'Stop using it' }).click();
  await expect(page.getByText('It is up to date')).toHaveCount(0);
});

test('quitting keeps typing that was not yet entered, with the print page and the player window open', async ({
  app,
}) => {
  await app.openSample();
  await app.ask('print.warmUp');
  await app.ask('player.open');
  await app.page.getByLabel('Name', { exact: true }).pressSequentially('Old ');
  await app.quit();
  rmSync(storeFolder(app), { recursive: true });
  await app.launch();
  expect((await app.data()).dogs[0].name).toContain('Old ');
});

test('the window reopens where it was, and typing that was not yet entered is kept', async ({ app }) => {
  await app.openSample();
  const bounds = { x: 40, y: 50, width: 1100, height: 640 };
  await (
    await app.electron.browserWindow(app.page)
  ).evaluate((window, bounds) => window.setBounds(bounds), bounds);
  await app.page.getByLabel('Name', { exact: true }).pressSequentially('Old ');
  const closed = app.electron.waitForEvent('close');
  await (await app.electron.browserWindow(app.page)).evaluate((window) => window.close());
  await closed;
  await app.launch();
  expect(await (await app.electron.browserWindow(app.page)).evaluate((window) => window.getBounds())).toEqual(
    bounds,
  );
  expect((await app.data()).dogs[0].name).toContain('Old ');
});
