import type { SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import { limits } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';

/** As many rows and columns as a spreadsheet has, and more cells than the longest roster. Empty ones count. */
const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;
const MOST_CELLS = 20_000_000;

/** The characters in a row of text or in a workbook's cell past which the file is not worth parsing. */
export const LONGEST_STRETCH = 1_000_000;
export const TEXT_LIMIT = `A text holds at most ${figure(limits.text)} characters, and a row ${figure(LONGEST_STRETCH)}.`;

/** A small file can claim a sheet that would fill the memory. */
export function checkSheetSize(rows: number, cells: number, columns: number): void {
  if (!(rows <= MOST_ROWS && cells <= MOST_CELLS && columns <= MOST_COLUMNS))
    refuse(
      `A sheet holds at most ${figure(MOST_ROWS)} rows and ${figure(MOST_CELLS)} cells, empty ones included, in at most ${figure(MOST_COLUMNS)} columns.`,
    );
}

/** Tidies a row's cells. It is undefined if it is empty, or only a ruled line or a code fence. */
export function sheetRow(number: number, raw: readonly string[]): SheetRow | undefined {
  if (raw.every((cell) => /^([\s:=_-]*|```\w*)$/.test(cell))) return undefined;
  const cells = raw.map((cell) =>
    cell
      .replace(/\r\n?/g, '\n')
      .replace(/[\u200b\ufeff]/g, '')
      .trim(),
  );
  return { number, cells };
}
