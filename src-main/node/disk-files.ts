import { writeWhole } from './write-whole';
import { checkUnreadFileSize } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';
import { mkdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { NamedFile } from '../platform/platform';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EEXIST: 'a file has that name',
  ENOTDIR: 'part of its path is a file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'it is open in another program, or permission was denied',
  ENOSPC: 'the disk is full',
};

const failedTo = (act: string, file: string) => (error: NodeJS.ErrnoException) =>
  refuse(`${path.basename(file)} could not be ${act}: ${causes[error.code ?? ''] ?? error.message}.`);

export async function readUserFile(file: string): Promise<NamedFile> {
  const name = path.basename(file);
  checkUnreadFileSize(name, (await stat(file).catch(failedTo('read', file))).size);
  return { name, bytes: await readFile(file).catch(failedTo('read', file)) };
}

export const makeUserFolder = (folder: string): Promise<unknown> =>
  mkdir(folder, { recursive: true }).catch(failedTo('made', folder));

export const writeUserFile = (file: string, contents: Uint8Array | string): Promise<void> =>
  writeWhole(file, contents).catch(failedTo('saved', file));
