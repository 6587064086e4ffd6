// playwright.mjs SUITE [ARGUMENTS]: runs a suite with what this machine can offer: a Chromium, an Electron and a display.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from '@playwright/test';

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const run = (command, args, options) =>
  spawnSync(command, args, { stdio: 'inherit', ...options }).status ?? 1;

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)))
    .find(existsSync);

function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function findChromium() {
  const installed = () =>
    [
      process.env.CHROMIUM_PATH,
      onPath('chromium', 'chromium-browser', 'google-chrome'),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ].find((file) => file && existsSync(file));
  if (!installed()) aptInstall('chromium');
  if (!installed()) run(process.execPath, [playwright, 'install', 'chromium']);
  return (
    installed() ?? fail('No Chromium was found or could be installed. Install one, or set CHROMIUM_PATH.')
  );
}

function findElectron() {
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    encoding: 'utf8',
    timeout: 300_000,
  });
  const binary = stdout.trim().split('\n').at(-1);
  return existsSync(binary) ? binary : undefined;
}

const shout = (message) => console.warn(`\n${'!'.repeat(90)}\n${message}\n${'!'.repeat(90)}`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [SUITE, ...args] = process.argv.slice(2);
const CHROMIUM_PATH = findChromium();
const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;
let ELECTRON_PATH = findElectron();
if (ELECTRON_PATH && needsXvfb && !onPath('xvfb-run')) aptInstall('xvfb', 'xauth');
if (needsXvfb && !onPath('xvfb-run')) ELECTRON_PATH = undefined;
if (!ELECTRON_PATH && (process.env.REQUIRE_ELECTRON || SUITE !== 'app'))
  fail('This run needs Electron and a display, and one of them cannot be had.');

if (ELECTRON_PATH && !onPath('pdfinfo', 'pdfinfo.exe')) aptInstall('poppler-utils');

const command = [process.execPath, playwright, 'test', '--config', 'test/playwright.config.ts', ...args];
if (ELECTRON_PATH && needsXvfb) command.unshift('xvfb-run', '-a', '-s', '-screen 0 1920x1200x24');
const status = run(command[0], command.slice(1), {
  env: { ...process.env, SUITE, CHROMIUM_PATH, ...(ELECTRON_PATH && { ELECTRON_PATH }) },
});

if (!ELECTRON_PATH)
  shout('THE DESKTOP TESTS WERE SKIPPED: no Electron, or no display for it, can be had here.');
if (ELECTRON_PATH && !onPath('pdfinfo', 'pdfinfo.exe'))
  shout('THE TESTS THAT READ PDFS WERE CUT SHORT: install Poppler (poppler-utils) to run them.');
process.exit(status);
