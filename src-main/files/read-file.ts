import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import type { SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import { checkFileSize } from '@houndmaster/rules/limits';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import type { NamedFile } from '../platform/platform';
import { readCampaignFile, type CampaignFile } from './campaign-file';
import { decodeText } from './text';

type Contents = { kind: 'roster'; sheet: SheetRow[] } | { kind: 'campaign'; file: CampaignFile };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** Reads a roster or a campaign file. What it holds decides, since files are renamed and cells are pasted. */
export async function readFile({ name, bytes }: NamedFile): Promise<Contents> {
  checkFileSize('The file', bytes.length);
  const begins = (mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
  if (!bytes.length) refuse('The file is empty.');
  if (begins(OLD_OFFICE))
    refuse('This is an old Excel file, or one with a password. Save it as XLSX or CSV, with no password.');
  if (begins(ZIP)) return { kind: 'roster', sheet: await (await import('./workbook')).readWorkbook(bytes) };
  const text = await decodeText(bytes);
  if (!/\.(houndmaster|json)$/i.test(name) && !/^\s*\{\s*"/.test(text))
    return { kind: 'roster', sheet: (await import('./delimited')).readDelimited(text) };
  if (/\.json$/i.test(name) && !text.includes('"houndmaster"'))
    refuse('This is not a Houndmaster file. A Simple Calendar file is imported on the Calendar screen.');
  const file = readCampaignFile(text);
  checkConsistency(file);
  return { kind: 'campaign', file };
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
