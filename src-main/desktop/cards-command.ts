import { app } from 'electron';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { mkdtempSync, rmSync } from 'node:fs';
import { complain } from '../cli/usage';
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
    const [{ readCardsOrder }, { saveCards }] = await Promise.all([
      import('../cli/cards-order'),
      import('../cli/save-cards'),
    ]);
    await saveCards(readCardsOrder(process.argv.slice(1)), page);
    app.exit(0);
  } catch (error) {
    complain(error as Error);
    await page.catch(() => {});
    app.exit(1);
  }
}
