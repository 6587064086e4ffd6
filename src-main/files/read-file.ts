import type { SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import { checkFileSize, limits } from '@houndmaster/rules/limits';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import type { NamedFile } from '../platform/platform';
import { bytesOf } from './bytes';
import { readCampaignFile, type PackedFile } from './campaign-file';
import { checkPortraits } from './portraits';
import { decodeText } from './text';

type Contents = { kind: 'roster'; sheet: SheetRow[] } | { kind: 'campaign'; file: PackedFile };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const PICTURES = [
  [0x89, 0x50, 0x4e, 0x47],
  [0xff, 0xd8, 0xff],
];
const PDF = bytesOf('%PDF-');
const OUR_OWN = bytesOf('{"format":"houndmaster"');
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

async function readCampaign(bytes: Uint8Array): Promise<Contents> {
  const file = readCampaignFile(bytes);
  await checkPortraits(file.campaign.dogs, file.portraits);
  return { kind: 'campaign', file };
}

/** Reads a roster or a campaign file. What it holds decides, since files are renamed and cells are pasted. */
export async function readFile({ name, bytes }: NamedFile): Promise<Contents> {
  const begins = (mark: number[] | Uint8Array) => mark.every((byte, at) => bytes[at] === byte);
  // Only the app writes a file this large, and it writes UTF-8.
  if (bytes.length > limits.fileBytes && begins(OUR_OWN)) return readCampaign(bytes);
  checkFileSize('The file', bytes.length);
  if (begins(PDF))
    refuse('This is a PDF, which cannot be imported. Save the roster as CSV or XLSX, or paste its cells.');
  if (PICTURES.some(begins)) refuse('This is a picture. To make it a portrait, drop it on a dog’s sheet.');
  if (!bytes.length) refuse('The file is empty.');
  if (begins(OLD_OFFICE))
    refuse('This is an old Excel file, or one with a password. Save it as XLSX or CSV, with no password.');
  if (begins(ZIP)) return { kind: 'roster', sheet: await (await import('./workbook')).readWorkbook(bytes) };
  const text = await decodeText(bytes);
  if (!/\.(houndmaster|json)$/i.test(name) && !/^\s*\{\s*"/.test(text))
    return { kind: 'roster', sheet: (await import('./delimited')).readDelimited(text) };
  if (/\.json$/i.test(name) && !text.includes('"houndmaster"'))
    refuse('This is not a Houndmaster file. A Simple Calendar file is imported on the Calendar screen.');
  return readCampaign(bytesOf(text));
}

/** Makes a refusal say which file it is about. */
export async function aboutFile<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  }
}

/** A name for the campaign that a roster starts. */
export const titleOf = (fileName: string): string => fileName.replace(/\.\w+$/, '').trim() || 'Roster';
