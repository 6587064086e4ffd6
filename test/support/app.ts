import { test as base, expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { BrowserShell } from './browser-shell';
import { Desktop } from './desktop';

export { expect };

export const fixture = (name) => path.join(import.meta.dirname, '../fixtures', name);

/** `app` is Houndmaster on a fresh profile, in the project's shell. Any page error or network request fails the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  app: async ({}, use, { project }) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'houndmaster-'));
    const app = project.name === 'browser' ? new BrowserShell(folder) : new Desktop(folder);
    await app.launch();
    await use(app);
    await app.dispose();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.faults).toEqual([]);
  },
});
