import { app, Menu } from 'electron';
import path from 'node:path';
import { DATA_FOLDER } from '../identity';
import { canWriteIn, giveUpOnDataFolder } from './data-folder';
import { bringForward, openGmWindow } from './gm-window';
import { watchOpenedFiles } from './opened-files';
import { claimSingleInstance } from './single-instance';
import { StoragePage } from './storage-page';
import { guardStoreFiles } from './store-files';

export async function runGmApp(): Promise<void> {
  if (!app.commandLine.hasSwitch('user-data-dir'))
    app.setPath('userData', path.join(app.getPath('appData'), DATA_FOLDER));
  const dataFolder = app.getPath('userData');
  // Electron refuses its lock alike when another launch holds it and when it cannot be written.
  if (!claimSingleInstance()) return canWriteIn(dataFolder) ? app.quit() : giveUpOnDataFolder(dataFolder);
  const openedFiles = watchOpenedFiles();
  const storeFiles = guardStoreFiles(dataFolder);
  Menu.setApplicationMenu(null);

  await app.whenReady();
  const gmWindow = openGmWindow();
  const store = new StoragePage(storeFiles);
  app.on('second-instance', () => gmWindow.isDestroyed() || bringForward(gmWindow));
  gmWindow.on('closed', () => app.quit());

  // The back end loads while the two pages' processes start.
  const { serveGmWindow } = await import('./serve-gm-window');
  serveGmWindow(gmWindow, store, openedFiles);
}
