import { app, Menu, nativeTheme } from 'electron';
import path from 'node:path';
import type { Message } from '../bridge';
import { Library } from '../campaign/library';
import { DATA_FOLDER } from '../identity';
import { channels } from './channels';
import { openGate } from './gate';
import { bringForward, openGmWindow } from './gm-window';
import { installMenu } from './menu';
import { watchOpenedFiles } from './opened-files';
import { desktopPlatform } from './platform';
import { guardStoreFiles } from './store-files';

export async function runGmApp(): Promise<void> {
  if (!app.commandLine.hasSwitch('user-data-dir'))
    app.setPath('userData', path.join(app.getPath('appData'), DATA_FOLDER));
  if (!app.requestSingleInstanceLock()) return app.quit();
  const openedFiles = watchOpenedFiles();
  const storeFiles = guardStoreFiles(app.getPath('userData'));
  Menu.setApplicationMenu(null);

  await app.whenReady();
  const gmWindow = openGmWindow();
  const platform = desktopPlatform(gmWindow, storeFiles);
  const library = new Library(platform);
  const send = (message: Message) =>
    gmWindow.isDestroyed() || gmWindow.webContents.send(channels.message, message);

  openGate(gmWindow, { library, platform });
  installMenu((action) => send({ action }));
  library.subscribe((update) => {
    if (update.shelf) nativeTheme.themeSource = update.shelf.settings.theme;
    send({ update });
  });
  openedFiles.deliverTo({ library, platform }, send);
  app.on('second-instance', () => gmWindow.isDestroyed() || bringForward(gmWindow));
  gmWindow.on('closed', () => app.quit());
  finishBeforeQuitting(() => library.finishCopies());
}

function finishBeforeQuitting(finish: () => Promise<void>): void {
  let finishing: Promise<void> | undefined;
  let finished = false;
  app.on('before-quit', (event) => {
    if (finished) return;
    event.preventDefault();
    finishing ??= finish()
      .catch(console.error)
      .then(() => {
        finished = true;
        app.quit();
      });
  });
}
