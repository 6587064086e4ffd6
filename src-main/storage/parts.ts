// What seldom changes, such as a portrait, the older journal or most of a big kennel, is written once, in a file that is named by its checksum.
// A recovery copy names the parts that it needs, so it costs only what is new.
import type { Portraits } from '@houndmaster/rules/model/portraits';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import { base64Of, checksumOf } from '../files/bytes';
import { headingOf, withParts, type Heading } from '../files/write-campaign-file';
import type { Folder } from '../platform/folder';
import { copiesAmong, readChecked, readHeading, type Copy } from './copies';
import { expired } from './rotation';

const PART_NAME = /^([\w-]+)\.([0-9a-f]{12})\.part$/;

export const partsAmong = (files: string[], campaignId: string): string[] =>
  files.filter((file) => PART_NAME.exec(file)?.[1] === campaignId);

export const partName = (campaignId: string, checksum: string): string => `${campaignId}.${checksum}.part`;

/** Writes a part unless it is among the folder's `files`, which it then joins. Returns its name. */
export async function writePart(
  folder: Folder,
  files: Set<string>,
  campaignId: string,
  bytes: Uint8Array,
): Promise<string> {
  const file = partName(campaignId, await checksumOf(bytes));
  if (!files.has(file)) await folder.write(file, bytes);
  files.add(file);
  return file;
}

/** A part that is found damaged is removed, so that the next copy writes it afresh. */
export async function readPart(folder: Folder, file: string): Promise<Uint8Array> {
  const [, , checksum] =
    PART_NAME.exec(file) ?? refuse('That backup is damaged: it names a part that cannot exist.');
  return readChecked(folder, file, checksum as string).catch(async (error: Error) => {
    if (!(error instanceof Refusal))
      refuse('A part of that backup is missing from its folder. Try a daily backup.');
    await folder.remove(file);
    throw error;
  });
}

/** A copy as an ordinary campaign file, with its parts put in. A portrait that is lost does not cost the campaign. */
export async function readCopy(folder: Folder, { file, checksum }: Copy): Promise<Uint8Array> {
  const bytes = await readChecked(folder, file, checksum);
  const { parts, dogParts, portraitParts } = headingOf(bytes);
  if (!parts && !dogParts && !portraitParts) return bytes;
  const [journal, dogs]: [Uint8Array[], Uint8Array[]] = [[], []];
  for (const part of parts ?? []) journal.push(await readPart(folder, part));
  for (const part of dogParts ?? []) dogs.push(await readPart(folder, part));
  const portraits: Portraits = {};
  for (const part of portraitParts ?? []) {
    const picture = await readPart(folder, part).catch(() => undefined);
    if (picture) portraits[PART_NAME.exec(part)?.[2] as string] = base64Of(picture);
  }
  return withParts(bytes, { journal, dogs, portraits });
}

/** Removes a campaign's copies that have had their day, and then the parts that none of the rest names. */
export async function tidy(folder: Folder, campaignId: string, justWritten: string): Promise<void> {
  const files = await folder.list();
  const copies = copiesAmong(files).filter((copy) => copy.campaignId === campaignId);
  const old = expired(copies).filter(({ file }) => file !== justWritten);
  for (const { file } of old) await folder.remove(file);
  const parts = partsAmong(files, campaignId);
  if (!parts.length) return;
  const staying = copies.filter((copy) => copy.reason === 'recovery' && !old.includes(copy));
  // A copy whose first line cannot be read is of no use, and so needs no part.
  const headings = await Promise.all(
    staying.map((copy) =>
      readHeading(folder, copy).catch((error: Error): Heading | Promise<never> =>
        error instanceof SyntaxError ? {} : Promise.reject(error),
      ),
    ),
  );
  const needed = new Set(
    headings.flatMap(({ parts = [], dogParts = [], portraitParts = [] }) => [
      ...parts,
      ...dogParts,
      ...portraitParts,
    ]),
  );
  for (const part of parts) if (!needed.has(part)) await folder.remove(part);
}

/** Removes every copy and part of a campaign. */
export async function eraseCopies(folder: Folder, campaignId: string): Promise<void> {
  const files = await folder.list();
  const copies = copiesAmong(files).filter((copy) => copy.campaignId === campaignId);
  for (const file of [...copies.map(({ file }) => file), ...partsAmong(files, campaignId)])
    await folder.remove(file);
}
