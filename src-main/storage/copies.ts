import { checksumOf } from '../files/bytes';
import { headingOf } from '../files/write-campaign-file';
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

/** A campaign's revision only rises, whereas the computer's clock may have been put back. */
export const laterFirst = (a: Copy, b: Copy): number => b.revision - a.revision || b.time - a.time;

/** Each campaign's latest comes first. */
export const copiesAmong = (files: string[]): Copy[] => files.flatMap(readFileName).sort(laterFirst);

export const listCopies = async (folder: Folder): Promise<Copy[]> => copiesAmong(await folder.list());

/** Returns the file's name. */
export async function writeCopy(
  folder: Folder,
  { name, campaignId, revision, reason }: CopyLabel,
  bytes: Uint8Array,
  time = Date.now(),
): Promise<string> {
  const stamp = new Date(time).toISOString().replace(/:|\.\d+/g, '');
  const file = `${fileStem(name)}.${stamp}.${reason}.${campaignId}.r${revision}.${await checksumOf(bytes)}.houndmaster`;
  await folder.write(file, bytes);
  return file;
}

export async function readChecked(folder: Folder, file: string, checksum: string): Promise<Uint8Array> {
  const bytes = await folder.read(file);
  if ((await checksumOf(bytes)) !== checksum)
    refuse('That backup is damaged: it is no longer as it was written. Try the one before it.');
  return bytes;
}

/** Enough for the longest name, and the parts of the longest journal. */
const HEADING_BYTES = 512 * 1024;

export const readHeading = async (folder: Folder, { file }: Copy) =>
  headingOf(await folder.read(file, HEADING_BYTES));
