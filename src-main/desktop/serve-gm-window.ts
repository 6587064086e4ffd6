import { nativeTheme, type BrowserWindow } from 'electron';
import type { Message } from '../bridge';
import { Library } from '../campaign/library';
import { channels } from './channels';
import { openGate } from './gate';
import { installMenu } from './menu';
import type { watchOpenedFiles } from './opened-files';
import { desktopPlatform } from './platform';
import { finishBeforeQuitting } from './quitting';
import type { StoragePage } from './storage-page';

/** Puts the back end behind the GM's window. */
export function serveGmWindow(
  gmWindow: BrowserWindow,
  store: StoragePage,
  openedFiles: ReturnType<typeof watchOpenedFiles>,
): void {
  const platform = desktopPlatform(gmWindow, store);
  const library = new Library(platform);
  const send = (message: Message) =>
    gmWindow.isDestroyed() || gmWindow.webContents.send(channels.message, message);

  openGate(gmWindow, { library, platform });
  installMenu(gmWindow, (action) => send({ action }));
  library.subscribe((update) => {
    if (update.shelf) nativeTheme.themeSource = update.shelf.settings.theme;
    send({ update });
  });
  openedFiles.deliverTo({ library, platform }, send);
  finishBeforeQuitting(gmWindow, store, () => library.finishCopies());
}
