import { refuse } from '@houndmaster/rules/refusal';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { COMPLAINT } from '../node/usage';
import { findChromium, withChromium } from './chromium';
import { APP_FOLDER, findElectron, hasDisplay, installedElectron, onPath, sandboxFlags } from './electron';

/** False if Electron would not start, or stopped with no complaint of ours. */
async function inElectron(electron: string, profile: string, args: string[]): Promise<boolean> {
  const command = [electron, ...sandboxFlags(), `--user-data-dir=${profile}`, APP_FOLDER, ...args];
  const [program, ...rest] = hasDisplay() ? command : ['xvfb-run', '--auto-servernum', ...command];
  const child = spawn(program as string, rest, { stdio: ['ignore', 'inherit', 'pipe'] });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
  const code = await new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  const complaints = errors.split(/\r?\n/).filter((line) => line.startsWith(COMPLAINT));
  if (complaints.length) refuse(complaints.map((line) => line.slice(COMPLAINT.length)).join('\n'));
  return code === 0;
}

async function inChromium(chromium: string, profile: string, args: string[]): Promise<void> {
  const [{ readCardsJob }, { saveCards }] = await Promise.all([
    import('../node/cards-job'),
    import('../node/save-cards'),
  ]);
  const job = readCardsJob(args);
  await withChromium(chromium, profile, (page) => saveCards(job, page));
}

/** Uses whatever is at hand before it waits for a download or starts an X server. */
async function printWithAnything(folder: string, args: string[]): Promise<void> {
  const [electronProfile, chromiumProfile] = [path.join(folder, 'electron'), path.join(folder, 'chromium')];
  const ready = hasDisplay() ? installedElectron() : undefined;
  if (ready && (await inElectron(ready, electronProfile, args))) return;
  const chromium = findChromium();
  if (chromium) return inChromium(chromium, chromiumProfile, args);
  const electron = !ready && (hasDisplay() || onPath('xvfb-run')) ? findElectron() : undefined;
  if (electron && (await inElectron(electron, electronProfile, args))) return;
  refuse(
    `There is nothing to print with: ${hasDisplay() ? 'Electron could not be downloaded or started' : 'Electron needs a display or xvfb-run'}, and no Chromium, Chrome or Edge was found. Install one of them, or set CHROMIUM_PATH.`,
  );
}

/** Prints from a throwaway profile, so the app's own data folder and its lock are left alone. */
export async function printCards(args: string[]): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'houndmaster-cards-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  process.once('SIGINT', () => process.exit(130));
  await printWithAnything(folder, args);
}
