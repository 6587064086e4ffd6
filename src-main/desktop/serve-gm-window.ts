import { app, nativeTheme, type BrowserWindow } from 'electron';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../bridge';
import { Library } from '../campaign/library';
import { channels } from './channels';
import { openGate } from './gate';
import { installMenu } from './menu';
import type { watchOpenedFiles } from './opened-files';
import { desktopPlatform } from './platform';
import type { StoragePage } from './storage-page';

/** An app that lingered with no window would keep the next launch from starting. */
const QUIT_LIMIT_MS = 15_000;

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
  installMenu((action) => send({ action }));
  library.subscribe((update) => {
    if (update.shelf) nativeTheme.themeSource = update.shelf.settings.theme;
    send({ update });
  });
  openedFiles.deliverTo({ library, platform }, send);
  finishBeforeQuitting(store, async () => {
    // Closing the window saves whatever was being typed, which needs the storage page still there.
    if (!gmWindow.isDestroyed()) await Promise.all([once(gmWindow, 'closed'), gmWindow.close()]);
    await library.finishCopies();
  });
}

function finishBeforeQuitting(store: StoragePage, finish: () => Promise<void>): void {
  let finishing: Promise<void> | undefined;
  let finished = false;
  app.on('before-quit', (event) => {
    if (finished) return;
    event.preventDefault();
    finishing ??= Promise.race([finish().catch(console.error), sleep(QUIT_LIMIT_MS)]).then(() => {
      finished = true;
      store.retire();
      app.quit();
    });
  });
}
