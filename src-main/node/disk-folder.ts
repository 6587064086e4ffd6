import { writeFile } from 'atomically';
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
        error.code === 'ENOENT' ? [] : Promise.reject(error),
      ),
    read: (file) => readFile(path.join(location, file)),
    async write(file, bytes) {
      await access(parent);
      await writeFile(path.join(location, file), bytes);
    },
    remove: (file) => rm(path.join(location, file), { force: true }),
  };
}
