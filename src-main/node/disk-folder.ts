import { writeWhole } from './write-whole';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { access, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Folder } from '../platform/folder';

/** `name` is made when first written to, but `parent` never is: it may be a drive that is unplugged. */
export function diskFolder(parent: string, name: string): Folder {
  const location = path.join(parent, name);
  return {
    location,
    list: () =>
      readdir(location).catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? access(parent).then(() => []) : Promise.reject(error),
      ),
    read: (file, mostBytes) =>
      mostBytes
        ? buffer(createReadStream(path.join(location, file), { end: mostBytes - 1 }))
        : readFile(path.join(location, file)),
    async write(file, bytes) {
      await access(parent);
      await writeWhole(path.join(location, file), bytes);
    },
    remove: (file) => rm(path.join(location, file), { force: true }),
  };
}
