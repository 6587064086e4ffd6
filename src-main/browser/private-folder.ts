import type { Folder } from '../platform/folder';
import { namedError } from '../platform/store';

/** What a worker has, and the DOM's types lack. Safari before 26 can write in no other way. */
interface WorkerFileHandle extends FileSystemFileHandle {
  move(folder: FileSystemDirectoryHandle, name: string): Promise<void>;
  createSyncAccessHandle(): Promise<{
    write(bytes: Uint8Array): number;
    // Older Safari answers these two with promises.
    flush(): void | Promise<void>;
    close(): void | Promise<void>;
  }>;
}

/** Files are written here, and moved to their place once they are whole. */
const DRAFTS = 'drafts';

const openFolder = async (name: string) =>
  (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });

const fileIn = (folder: FileSystemDirectoryHandle, name: string, options?: FileSystemGetFileOptions) =>
  folder.getFileHandle(name, options) as Promise<WorkerFileHandle>;

let swept: Promise<void> | undefined;

/** A tab that is closed during a write leaves its draft behind, for the next one to remove. */
async function openDrafts(): Promise<FileSystemDirectoryHandle> {
  await (swept ??= navigator.storage
    .getDirectory()
    .then((root) => root.removeEntry(DRAFTS, { recursive: true }))
    .catch(() => {}));
  return openFolder(DRAFTS);
}

async function fill(file: WorkerFileHandle, bytes: Uint8Array): Promise<void> {
  const access = await file.createSyncAccessHandle();
  try {
    if (access.write(bytes) !== bytes.length) throw namedError('QuotaExceededError', 'The disk is full.');
    await access.flush();
  } finally {
    await access.close();
  }
}

async function moveOver(
  file: WorkerFileHandle,
  folder: FileSystemDirectoryHandle,
  name: string,
): Promise<void> {
  try {
    await file.move(folder, name);
  } catch (error) {
    // Older Safari will not move onto a file, so that one steps aside until the new one is in its place.
    const old = await fileIn(folder, name).catch(() => Promise.reject(error));
    const [drafts, aside] = [await openDrafts(), crypto.randomUUID()];
    await old.move(drafts, aside);
    try {
      await file.move(folder, name);
    } catch (again) {
      await old.move(folder, name);
      throw again;
    }
    await drafts.removeEntry(aside);
  }
}

/** A folder in the browser's private file system, which is kept apart from IndexedDB. */
export function privateFolder(name: string): Folder {
  const open = () => openFolder(name);
  return {
    location: 'this browser’s own storage',
    async list() {
      const names = [];
      for await (const file of (await open()).keys()) names.push(file);
      return names;
    },
    async read(file, mostBytes) {
      const whole = await (await fileIn(await open(), file)).getFile();
      return new Uint8Array(await whole.slice(0, mostBytes ?? whole.size).arrayBuffer());
    },
    async write(file, bytes) {
      const [drafts, draftName] = [await openDrafts(), crypto.randomUUID()];
      const draft = await fileIn(drafts, draftName, { create: true });
      try {
        await fill(draft, bytes);
        await moveOver(draft, await open(), file);
      } catch (error) {
        await drafts.removeEntry(draftName).catch(() => {});
        throw error;
      }
    },

    remove: async (file) => (await open()).removeEntry(file),
  };
}
