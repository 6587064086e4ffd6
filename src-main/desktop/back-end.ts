import { nativeTheme, type BrowserWindow } from 'electron';
import type { Message } from '../bridge';
import { Library } from '../campaign/library';
import { writeWhole } from '../node/write-whole';
import { answer } from '../requests/answer';
import type { Answer } from './gate';
import { lastViewFile, lastViewText } from './last-view';
import type { watchOpenedFiles } from './opened-files';
import { desktopPlatform } from './platform';
import type { StoragePage } from './storage-page';

export interface BackEnd {
  answer: Answer;
  finishCopies(): Promise<void>;
}

/** Puts the back end behind the GM's window. */
export function startBackEnd(
  gmWindow: BrowserWindow,
  store: StoragePage,
  openedFiles: ReturnType<typeof watchOpenedFiles>,
  send: (message: Message) => void,
): BackEnd {
  const platform = desktopPlatform(gmWindow, store);
  const library = new Library(platform);

  library.subscribe((update) => {
    if (update.shelf) nativeTheme.themeSource = update.shelf.settings.theme;
    send({ update });
  });
  openedFiles.deliverTo({ library, platform }, send);
  return {
    answer: (name, input) => answer({ library, platform }, name, input),
    async finishCopies() {
      await library.finishCopies();
      // While the window is open, it may still change what is saved.
      const view = gmWindow.isDestroyed() && (await library.inTurn(() => library.settledView()));
      if (view) await writeWhole(lastViewFile(), lastViewText(view));
    },
  };
}
