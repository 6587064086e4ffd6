import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, test } from '../support/app';
import { ROOT } from '../support/shell';

test('every window is sandboxed and isolated, and the page has only the bridge', async ({ app }) => {
  await app.openSample();
  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
  );
  expect(preferences).toHaveLength(2);
  for (const window of preferences)
    expect(window).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
    });
  expect(
    await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.houndmaster)]),
  ).toEqual(['undefined', 'undefined', ['takeLastView', 'request', 'listen']]);
});

test('the page cannot run injected script, navigate, open a window or gain a permission', async ({ app }) => {
  const gmWindow = await app.electron.browserWindow(app.page);
  await gmWindow.evaluate(({ webContents }) => {
    webContents.once('will-navigate', (event) => (globalThis.navigationStopped = event.defaultPrevented));
  });
  const outcome = await app.page.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }),
    );
    const opened = window.open('houndmaster://app/index.html');
    const permission = await Notification.requestPermission();
    location.href = 'houndmaster://app/storage.html';
    return { injected: 'injected' in window, opened, permission };
  });
  expect(outcome).toEqual({ injected: false, opened: null, permission: 'denied' });
  await expect.poll(() => app.electron.evaluate(() => globalThis.navigationStopped)).toBe(true);
  expect(await app.page.evaluate(() => location.pathname)).toBe('/index.html');
  expect(app.faults.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('the protocol serves the bundle and nothing outside it', async ({ app }) => {
  const urls = [
    'app/index.html',
    'app/../main/main.cjs',
    'app/..%2f..%2fpackage.json',
    'app/%2e%2e/preloads/gm.cjs',
    'other/index.html',
  ];
  const statuses = await app.electron.evaluate(
    ({ session }, urls) =>
      Promise.all(
        urls.map((url) =>
          session
            .fromPartition('screens')
            .fetch(`houndmaster://${url}`)
            .then(
              ({ status }) => status,
              ({ message }) => message,
            ),
        ),
      ),
    urls,
  );
  expect(statuses).toEqual([200, ...Array(4).fill('net::ERR_FILE_NOT_FOUND')]);
});

test('the gate answers no window but the GM’s', async ({ app }) => {
  const reply = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { partition: 'screens', preload } });
      await other.loadURL('houndmaster://app/storage.html');
      return other.webContents.executeJavaScript('window.houndmaster.request("app.start")');
    },
    path.join(ROOT, 'dist/preloads/gm.cjs'),
  );
  expect(reply).toEqual({ error: 'Only the GM’s window may ask that.' });
});

test('no partition can reach even a server on this machine', async ({ app }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const outcomes = await app.electron.evaluate(
    ({ session }, url) =>
      Promise.all(
        ['screens', 'persist:storage', ''].map((partition) =>
          session
            .fromPartition(partition)
            .fetch(url)
            .then(
              () => 'reached',
              () => 'stopped',
            ),
        ),
      ),
    `http://127.0.0.1:${server.address().port}/`,
  );
  server.close();
  expect({ outcomes, connections }).toEqual({ outcomes: ['stopped', 'stopped', 'stopped'], connections: 0 });
});

test('not even this machine’s own name resolves', async ({ app }) => {
  const outcome = await app.electron.evaluate(({ session }) =>
    session.defaultSession.resolveHost('localhost').catch(({ message }) => message),
  );
  expect(outcome).toContain('ERR_NAME_NOT_RESOLVED');
});

test('Chromium’s own network log shows no request, through every screen', async ({ app }) => {
  const log = path.join(app.folder, 'net.json');
  await app.quit();
  await app.launch(`--log-net-log=${log}`);
  await app.openSample();
  await app.page.getByLabel('Description').first().pressSequentially('A mispeled word. ');
  for (const screen of ['Calendar', 'Encounter', 'Cards', 'Rules', 'Journal', 'Campaigns', 'Backups'])
    await app.go(screen);
  await app.quit();
  const text = readFileSync(log, 'utf8');
  const events = text.slice(text.indexOf('"events"'));
  expect(text).toContain('"events"');
  expect(events.match(/"(url|host|address)":"[^"]*"/g) ?? []).toEqual([]);
});

test('the native menu drives the page', async ({ app }) => {
  await app.openSample();
  const choose = (id) =>
    app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);
  for (const screen of [
    'Calendar',
    'Encounter',
    'Cards',
    'Rules',
    'Journal',
    'Campaigns',
    'Backups',
    'Kennel',
  ]) {
    await choose(`go.${screen.toLowerCase()}`);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(screen);
  }
  await app.run('dog.create', {});
  await expect(app.page.getByRole('tab', { name: 'Dogs 7' })).toBeVisible();
  await choose('undo');
  await expect(app.page.getByRole('tab', { name: 'Dogs 6' })).toBeVisible();
  await choose('theme.dark');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await choose('keys');
  await expect(app.page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});
