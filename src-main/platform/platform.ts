import type { Folder } from './folder';
import type { PlayerScreen } from './player-screen';
import type { Printer } from './printer';
import type { Store } from './store';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export interface FileKind {
  /** As the file dialog shows it. */
  name: string;
  extensions: string[];
}

/** All that differs between the desktop app and the browser shell. */
export interface Platform {
  kind: 'desktop' | 'browser';
  store: Store;
  printer: Printer;
  playerScreen: PlayerScreen;
  /** Keeps the store's files as they were at launch, and returns where, if it can. */
  setStoreAside(): Promise<string | undefined>;
  eraseStore(): Promise<void>;
  /** A folder of the app's own, outside the database. */
  ownFolder(name: 'recovery' | 'backups'): Folder;
  /** Absent where the app cannot reach the GM's own folders. */
  outsideFolders?: {
    pick(title: string): Promise<string | undefined>;
    open(parent: string, name: string): Folder;
  };
  /** Undefined if the GM cancels. */
  pickFile(title: string, kinds: FileKind[]): Promise<NamedFile | undefined>;
  /** Asks where, then makes and writes the file. Returns its name, or undefined if the GM cancels. */
  saveFile(
    suggestedName: string,
    kind: FileKind,
    make: () => Promise<Uint8Array | string>,
  ): Promise<string | undefined>;
}
