import { app, Menu, nativeTheme } from 'electron';
import path from 'node:path';
import type { Message } from '../bridge';
import { DATA_FOLDER } from '../identity';
import { channels } from './channels';
import { canWriteIn, giveUpOnDataFolder } from './data-folder';
import { openGate } from './gate';
import { bringForward, openGmWindow } from './gm-window';
import { takeLastView } from './last-view';
import { lateBackEnd } from './late-back-end';
import { installMenu } from './menu';
import { watchOpenedFiles } from './opened-files';
import { claimSingleInstance } from './single-instance';

export async function runGmApp(): Promise<void> {
  if (!app.commandLine.hasSwitch('user-data-dir'))
    app.setPath('userData', path.join(app.getPath('appData'), DATA_FOLDER));
  const dataFolder = app.getPath('userData');
  // Electron refuses its lock alike when another launch holds it and when it cannot be written.
  if (!claimSingleInstance()) return canWriteIn(dataFolder) ? app.quit() : giveUpOnDataFolder(dataFolder);
  const openedFiles = watchOpenedFiles();
  Menu.setApplicationMenu(null);

  await app.whenReady();
  const gmWindow = openGmWindow();
  const send = (message: Message) =>
    gmWindow.isDestroyed() || gmWindow.webContents.send(channels.message, message);
  app.on('second-instance', () => gmWindow.isDestroyed() || bringForward(gmWindow));
  gmWindow.on('closed', () => app.quit());
  installMenu(gmWindow, (action) => send({ action }));

  // With a last view to paint, the back end waits until the window has painted it and asks to start.
  let lastView = takeLastView();
  if (lastView?.shelf) nativeTheme.themeSource = lastView.shelf.settings.theme;
  const backEnd = lateBackEnd(gmWindow, dataFolder, openedFiles, send);
  if (!lastView) backEnd.start();

  openGate(gmWindow, backEnd.answer, () => {
    const view = lastView;
    lastView = undefined;
    return view;
  });
}
