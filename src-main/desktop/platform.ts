import { app, dialog, type BrowserWindow } from 'electron';
import path from 'node:path';
import { STORAGE_PARTITION } from '../identity';
import { readUserFile, writeUserFile } from '../node/disk-files';
import { diskFolder } from '../node/disk-folder';
import type { Platform } from '../platform/platform';
import { playerWindow } from './player-window';
import { desktopPrinter } from './printer';
import { securedSession } from './sessions';
import type { StoragePage } from './storage-page';

export function desktopPlatform(gmWindow: BrowserWindow, store: StoragePage): Platform {
  let lastFolder: string | undefined;
  const startIn = () => lastFolder ?? app.getPath('documents');

  return {
    kind: 'desktop',
    store,
    printer: desktopPrinter(gmWindow),
    playerScreen: playerWindow(),
    setStoreAside: store.files.setAside,

    async eraseStore() {
      store.close();
      await securedSession(STORAGE_PARTITION).clearStorageData();
    },

    ownFolder: (name) => diskFolder(app.getPath('userData'), name),

    outsideFolders: {
      open: diskFolder,
      async pick(title) {
        const { canceled, filePaths } = await dialog.showOpenDialog(gmWindow, {
          title,
          properties: ['openDirectory', 'createDirectory'],
        });
        return canceled ? undefined : filePaths[0];
      },
    },

    async pickFile(title, filters) {
      const {
        canceled,
        filePaths: [file],
      } = await dialog.showOpenDialog(gmWindow, {
        title,
        filters,
        defaultPath: startIn(),
        properties: ['openFile'],
      });
      if (canceled || !file) return undefined;
      lastFolder = path.dirname(file);
      return readUserFile(file);
    },

    async saveFile(suggestedName, kind, make) {
      const { canceled, filePath } = await dialog.showSaveDialog(gmWindow, {
        defaultPath: path.join(startIn(), suggestedName),
        filters: [kind],
      });
      if (canceled || !filePath) return undefined;
      lastFolder = path.dirname(filePath);
      await writeUserFile(filePath, await make());
      return path.basename(filePath);
    },
  };
}
