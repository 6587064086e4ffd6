import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { houndmaster } from '../support/command';
import { ROOT } from '../support/shell';

test.skip(
  process.platform !== 'linux',
  'Only Linux can lack a display, and the stand-in for Electron is a shell script.',
);

const cases = {
  'There is no display': { DISPLAY: undefined },
  'Electron could not be downloaded': { DISPLAY: 'unused' },
  'Electron stopped as it started': { DISPLAY: 'unused', script: '#!/bin/sh\nexit 1\n' },
};

for (const [cause, { DISPLAY, script }] of Object.entries(cases)) {
  test(`${cause}: the command says so, and serves the browser shell`, async () => {
    const folder = test.info().outputPath('electron');
    mkdirSync(folder);
    if (script) writeFileSync(path.join(folder, 'electron'), script, { mode: 0o755 });
    const env = { ...process.env, DISPLAY, WAYLAND_DISPLAY: undefined, ELECTRON_OVERRIDE_DIST_PATH: folder };
    const command = spawn(process.execPath, [path.join(ROOT, 'dist/main/cli.cjs'), '--port', '0'], { env });
    let said = '';
    command.stdout.on('data', (text) => (said += text));
    try {
      await expect.poll(() => said).toMatch(/http:\/\/127\.0\.0\.1:\d+\//);
      expect(said).toContain(cause);
      expect(await (await fetch(/http:\S+/.exec(said)[0])).text()).toContain('<title>Houndmaster</title>');
    } finally {
      command.kill();
    }
  });
}

test('the command asks for X11, and a data folder that cannot be written ends it with no fallback', async () => {
  const folder = test.info().outputPath('electron');
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'electron'), '#!/bin/sh\necho "$@"\nexit 73\n', { mode: 0o755 });
  const { status, stdout } = await houndmaster(['--port', '0'], {
    DISPLAY: 'unused',
    ELECTRON_OVERRIDE_DIST_PATH: folder,
  });
  expect(status).toBe(73);
  expect(stdout).toContain('--ozone-platform=x11');
});
