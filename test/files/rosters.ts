import { readRoster } from '@houndmaster/rules/exchange/read-roster';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/universal';
import { readFile } from '../../src-main/files/read-file';

export const cleanText = readFileSync(new URL('../fixtures/roster.csv', import.meta.url), 'utf8');
export const cleanCells = Papa.parse(cleanText.trim()).data;

export const fileOf = (contents, name = 'roster.csv') => ({
  name,
  bytes: typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents),
});

export const csv = (cells, options = {}) => Papa.unparse(cells, { newline: '\n', ...options });

/** A workbook with these sheets of cells. */
export async function xlsx(...sheets) {
  const named = sheets.map((data, index) => ({ data, sheet: `Sheet ${index + 1}` }));
  return new Uint8Array(await (await writeXlsxFile(named).toBlob()).arrayBuffer());
}

export const read = async (contents, ruleset = defaultRuleset) =>
  readRoster((await readFile(fileOf(contents))).sheet, ruleset);

export const dogsIn = async (contents) => (await read(contents)).rows.map(({ dog }) => dog);
