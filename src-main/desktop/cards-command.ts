import { app } from 'electron';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { complain } from '../node/usage';
import { openPrintWindow } from './print-window';

/** `--cards` inside Electron. It takes no lock and opens no store, so it runs beside the app. */
export async function runCardsCommand(): Promise<void> {
  if (!app.commandLine.hasSwitch('user-data-dir')) {
    const profile = mkdtempSync(path.join(tmpdir(), 'houndmaster-cards-'));
    app.setPath('userData', profile);
    app.on('quit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 3 }));
  }
  app.disableHardwareAcceleration();
  app.dock?.hide();
  // By default the app would end, with success, as soon as a crashed print page closed.
  app.on('window-all-closed', () => {});
  const page = app.whenReady().then(() => openPrintWindow().page);
  try {
    const [{ readCardsJob }, { saveCards }] = await Promise.all([
      import('../node/cards-job'),
      import('../node/save-cards'),
    ]);
    await saveCards(readCardsJob(process.argv.slice(1)), page);
    app.exit(0);
  } catch (error) {
    complain(error as Error);
    await page.catch(() => {});
    app.exit(1);
  }
}
