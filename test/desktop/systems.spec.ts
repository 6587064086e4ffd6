import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, fixture, test } from '../support/app';

/** Runs Electron to its end, with `script` loaded into the main process before the app. */
function runAfter(script, app, args, options = {}) {
  const file = path.join(app.folder, 'before.cjs');
  writeFileSync(file, `const electron = require('electron');\n${script}`);
  return spawnSync(process.env.ELECTRON_PATH, ['-r', file, ...args], {
    encoding: 'utf8',
    timeout: 60_000,
    ...options,
  });
}

for (const page of ['index.html', 'storage.html']) {
  test(`a Windows shutdown that asks ${page} waits for the copies, typing included`, async ({ app }) => {
    await app.openSample();
    await app.run('dog.create', { name: 'Latecomer' });
    await app.page.getByLabel('Description').first().fill('Typed at the last');
    const exited = once(app.electron.process(), 'exit');
    const held = await app.electron.evaluate(({ BrowserWindow }, page) => {
      let held = false;
      BrowserWindow.getAllWindows()
        .find(({ webContents }) => webContents.getURL().endsWith(page))
        .emit('query-session-end', { preventDefault: () => (held = true) });
      return held;
    }, page);
    expect(held).toBe(true);
    expect(await exited).toEqual([0, null]);
    app.electron = undefined;
    // With the database gone, only the copies can bring these back.
    rmSync(path.join(app.profile, 'Partitions'), { recursive: true });
    await app.launch();
    const recovered = JSON.stringify(await app.data());
    expect(recovered).toContain('Latecomer');
    expect(recovered).toContain('Typed at the last');
  });
}

/** Returns how to make it writable again. Root may write anywhere but on a read-only mount. */
function makeReadOnly(folder) {
  if (process.getuid() !== 0) {
    chmodSync(folder, 0o555);
    return () => chmodSync(folder, 0o755);
  }
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'ro', 'tmpfs', folder], { stdio: 'ignore' });
  } catch {
    test.skip(true, 'Only a read-only mount stops root from writing, and none can be made here.');
  }
  return () => execFileSync('umount', ['--lazy', folder]);
}

test('a read-only data folder is reported, in a box and on the terminal, and the launch fails', async ({
  app,
}) => {
  test.skip(process.platform === 'win32', 'A folder’s mode means nothing on Windows.');
  await app.quit();
  const undo = makeReadOnly(app.profile);
  try {
    const { status, stdout, stderr } = runAfter('electron.dialog.showErrorBox = console.log;', app, app.args);
    expect(status).toBe(73);
    for (const said of [stdout, stderr]) expect(said).toContain(`${app.profile} cannot be written to`);
  } finally {
    undo();
  }
});

test('a window that was left maximised is given the keyboard', async ({ app }) => {
  await app.quit();
  const placement = { x: 0, y: 0, width: 1000, height: 700, maximized: true };
  writeFileSync(path.join(app.profile, 'window.json'), JSON.stringify(placement));
  // With no window manager there is no focus to read, so the calls that ask for it are watched.
  const script = `electron.app.on('browser-window-created', (_, window) => {
    window.maximize = () => console.log('maximize');
    window.show = () => (console.log('show'), setImmediate(() => electron.app.quit()));
  });`;
  expect(runAfter(script, app, app.args).stdout).toMatch(/maximize\s+show/);
});

test('the portable exe takes relative paths from its own folder', async ({ app }) => {
  await app.quit();
  copyFileSync(fixture('roster.csv'), path.join(app.folder, 'roster.csv'));
  // As its launcher leaves things: the working folder is the one that the app was unpacked into.
  const script = `process.chdir(require('node:path').dirname(process.execPath));`;
  const { status } = runAfter(script, app, [...app.args, '--cards', 'roster.csv', '--out', 'cards.pdf'], {
    env: { ...process.env, PORTABLE_EXECUTABLE_DIR: app.folder },
  });
  expect(status).toBe(0);
  expect(existsSync(path.join(app.folder, 'cards.pdf'))).toBe(true);
});

test('the player window takes the display that the GM’s window is not on, wherever the pointer is', async ({
  app,
}) => {
  await app.openSample();
  const other = { x: 40, y: 60, width: 800, height: 600 };
  await app.electron.evaluate(({ screen }, workArea) => {
    const displays = [{ id: -7, workArea }, screen.getPrimaryDisplay()];
    screen.getAllDisplays = () => displays;
    screen.getDisplayNearestPoint = () => displays[0];
  }, other);
  await app.ask('player.open');
  const window = await app.electron.browserWindow(await app.window('player.html'));
  expect(await window.evaluate((window) => window.getBounds())).toMatchObject({ x: 40, width: 800 });
});
