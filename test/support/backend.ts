import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { Library } from '../../src-main/campaign/library';
import { answer } from '../../src-main/requests/answer';
import { openDexieStore } from '../../src-main/storage/dexie-store';

export function memoryFolder(location) {
  const files = new Map();
  return {
    location,
    files,
    list: async () => [...files.keys()],
    read: async (name, mostBytes) =>
      files.get(name)?.subarray(0, mostBytes) ?? Promise.reject(new Error(`There is no ${name}`)),
    write: async (name, bytes) => void files.set(name, bytes),
    remove: async (name) => void files.delete(name),
  };
}

/** The real back end and Dexie code, with the disk and the dialogs in memory. */
export class Backend {
  indexedDB = new IDBFactory();
  folders = { recovery: memoryFolder('recovery'), backups: memoryFolder('backups') };
  /** What the next open dialog gives: `{ name, bytes }`. */
  fileToPick;
  /** What save dialogs have been given: `{ name, contents }`. */
  saved = [];
  /** What the second folder is, once one is chosen. */
  stick;
  updates = [];
  platform;
  library;

  constructor() {
    this.launch();
  }

  /** Starts again on the same store, as after a crash. */
  launch() {
    clearTimeout(this.library?.copier.timer);
    this.library?.folders.second?.stop();
    const store = openDexieStore({ indexedDB: this.indexedDB, IDBKeyRange });
    this.platform = {
      kind: 'desktop',
      store,
      setStoreAside: async () => 'the damaged folder',
      eraseStore: store.erase,
      ownFolder: (name) => this.folders[name],
      outsideFolders: { pick: async () => 'stick', open: () => this.stick },
      pickFile: async () => this.fileToPick,
      saveFile: async (name, _, make) => {
        this.saved.push({ name, contents: await make() });
        return name;
      },
    };
    this.library = new Library(this.platform);
    this.library.subscribe((update) => this.updates.push(update));
  }

  async ask(name, input?) {
    const reply = await answer({ library: this.library, platform: this.platform }, name, input);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  async run(name, input) {
    return (await this.ask('play.run', { name, input })).result;
  }

  /** The open campaign, as a new window would be sent it. */
  async data() {
    return JSON.parse((await this.ask('app.start')).update.opened);
  }
}
