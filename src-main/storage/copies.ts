import { refuse } from '@houndmaster/rules/refusal';
import type { Folder } from '../platform/folder';

export const copyReasons = ['recovery', 'daily', 'manual', 'import', 'restore', 'migration'] as const;
export type CopyReason = (typeof copyReasons)[number];

export interface CopyLabel {
  name: string;
  campaignId: string;
  revision: number;
  reason: CopyReason;
}

/** A campaign file whose name says all that is needed to choose it, so that none is opened to list them. */
export interface Copy extends CopyLabel {
  file: string;
  time: number;
  checksum: string;
}

const FILE_NAME = new RegExp(
  `^(.*)\\.(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)Z\\.(${copyReasons.join('|')})\\.([\\w-]+)\\.r(\\d+)\\.([0-9a-f]{12})\\.houndmaster$`,
);

function readFileName(file: string): Copy[] {
  const match = FILE_NAME.exec(file);
  if (!match) return [];
  const [, name = '', date, hours, minutes, seconds, reason, campaignId = '', revision, checksum = ''] =
    match;
  const time = Date.parse(`${date}T${hours}:${minutes}:${seconds}Z`);
  return [
    { file, name, time, reason: reason as CopyReason, campaignId, revision: Number(revision), checksum },
  ];
}

/** What is left of a name once it is fit for any file system. */
export const fileStem = (name: string): string =>
  [...name.replace(/[^\p{L}\p{N}\p{M}'’,()&-]+/gu, ' ').trim()].slice(0, 40).join('').trim() || 'Untitled';

async function checksumOf(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(
    await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>),
    0,
    6,
  );
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Newest first. */
export const listCopies = async (folder: Folder): Promise<Copy[]> =>
  (await folder.list()).flatMap(readFileName).sort((a, b) => b.time - a.time || b.revision - a.revision);

export async function writeCopy(
  folder: Folder,
  { name, campaignId, revision, reason }: CopyLabel,
  text: string,
): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  await folder.write(
    `${fileStem(name)}.${time}.${reason}.${campaignId}.r${revision}.${await checksumOf(bytes)}.houndmaster`,
    bytes,
  );
}

export async function readCopy(folder: Folder, copy: Copy): Promise<string> {
  const bytes = await folder.read(copy.file);
  if ((await checksumOf(bytes)) !== copy.checksum)
    refuse('That backup is damaged: it is no longer as it was written. Try the one before it.');
  return new TextDecoder().decode(bytes);
}
