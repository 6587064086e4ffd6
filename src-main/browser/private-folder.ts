import type { Folder } from '../platform/folder';

/** A folder in the browser's private file system, which is kept apart from IndexedDB. */
export function privateFolder(name: string): Folder {
  const open = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
  return {
    location: 'this browser’s own storage',
    async list() {
      const names = [];
      for await (const file of (await open()).keys()) names.push(file);
      return names;
    },
    async read(file, mostBytes) {
      const handle = await (await open()).getFileHandle(file);
      return new Uint8Array(await (await handle.getFile()).slice(0, mostBytes).arrayBuffer());
    },
    async write(file, bytes) {
      const stream = await (await (await open()).getFileHandle(file, { create: true })).createWritable();
      await stream.write(bytes as Uint8Array<ArrayBuffer>);
      await stream.close();
    },
    remove: async (file) => (await open()).removeEntry(file),
  };
}
