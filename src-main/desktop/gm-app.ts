import { app, Menu } from 'electron';
import path from 'node:path';
import { DATA_FOLDER } from '../identity';
import { bringForward, openGmWindow } from './gm-window';
import { watchOpenedFiles } from './opened-files';
import { claimSingleInstance } from './single-instance';
import { StoragePage } from './storage-page';
import { guardStoreFiles } from './store-files';

export async function runGmApp(): Promise<void> {
  if (!app.commandLine.hasSwitch('user-data-dir'))
    app.setPath('userData', path.join(app.getPath('appData'), DATA_FOLDER));
  if (!claimSingleInstance()) return app.quit();
  const openedFiles = watchOpenedFiles();
  const storeFiles = guardStoreFiles(app.getPath('userData'));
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
