import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixture } from './app';
import { ROOT } from './shell';

/** Runs the `houndmaster` command to its end. A variable set to undefined is taken out of its environment. */
export const houndmaster = (args, env = {}) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [path.join(ROOT, 'dist/main/cli.cjs'), ...args],
      // Node warns on stderr if the test runner's FORCE_COLOR meets a NO_COLOR.
      { env: { ...process.env, FORCE_COLOR: undefined, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** The fixture's dogs over and over, numbered from 1. */
export function rosterOf(dogs) {
  const [header, ...rows] = readFileSync(fixture('roster.csv'), 'utf8').trim().split(/\r?\n/);
  const row = (index) => rows[index % rows.length].replace(',', ` ${index + 1},`);
  return [header, ...Array.from({ length: dogs }, (_, index) => row(index))].join('\n');
}
