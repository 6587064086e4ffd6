import { app, dialog } from 'electron';
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import { complain, NO_DATA_FOLDER_STATUS } from '../node/usage';

/** It tries a write, since permissions alone do not tell of a full disk or of Windows' access lists. */
export function canWriteIn(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(path.join(folder, 'trial-')));
    return true;
  } catch {
    return false;
  }
}

/** Tells both the terminal and the desktop, since either may have started the app. */
export async function giveUpOnDataFolder(folder: string): Promise<void> {
  const why = `The data folder ${folder} cannot be written to, so nothing could be saved. Check that it is not read-only and that its disk is not full, then start again.`;
  complain(new Error(why));
  // Linux shows no box before the app is ready.
  await app.whenReady();
  dialog.showErrorBox('Houndmaster cannot start', why);
  app.exit(NO_DATA_FOLDER_STATUS);
}
