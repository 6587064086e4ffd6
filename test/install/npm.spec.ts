import { expect, test } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fixture } from '../support/app';
import { pageSizes } from '../support/pdf';
import { ROOT } from '../support/shell';

const sources = {
  'the packed tarball'(folder) {
    execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT });
    return path.join(
      folder,
      readdirSync(folder).find((file) => file.endsWith('.tgz')),
    );
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`npm install of ${name} gives a houndmaster that prints cards and opens the app`, async () => {
    const cwd = mkdtempSync(path.join(tmpdir(), 'houndmaster-npm-'));
    writeFileSync(path.join(cwd, 'package.json'), '{}');
    execFileSync('npm', ['install', '--no-audit', '--no-fund', source(cwd)], { cwd, stdio: 'pipe' });
    const houndmaster = path.join(cwd, 'node_modules/.bin/houndmaster');

    execFileSync(houndmaster, ['--cards', fixture('roster.csv'), '--out', 'cards.pdf'], { cwd });
    expect(pageSizes(path.join(cwd, 'cards.pdf'))).toEqual(Array(12).fill([360, 216]));

    const app = spawn(houndmaster, {
      cwd,
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, XDG_CONFIG_HOME: cwd },
    });
    try {
      await expect
        .poll(() => existsSync(path.join(cwd, 'Houndmaster/Partitions/storage/IndexedDB')), {
          timeout: 60_000,
        })
        .toBe(true);
    } finally {
      process.kill(-app.pid, 'SIGKILL');
      rmSync(cwd, { recursive: true, maxRetries: 5 });
    }
  });
}
