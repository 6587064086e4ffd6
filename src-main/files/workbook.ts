import { formulaLike, likeliest, type SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import type { Cell } from '@houndmaster/rules/exchange/write-roster';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile from 'write-excel-file/universal';
import { xmlParts } from './archive';
import { checkSheetSize, sheetRow } from './sheet';

/** The sheet of an XLSX workbook that looks most like a roster. */
export async function readWorkbook(bytes: Uint8Array): Promise<SheetRow[]> {
  try {
    const sheets = (await readXlsxFile(vetted(bytes))).map(({ data }) =>
      data.flatMap((cells, index) => sheetRow(index + 1, cells.map(cellText)) ?? []),
    );
    return likeliest(sheets, (sheet) => sheet) ?? [];
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.');
  }
}

function cellText(cell: unknown): string {
  // A spreadsheet shows 15 digits, so a formula's 7.000000000000001 is 7.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
}

/**
 * The reader pads out whatever it is given, so sizes are checked first. It is handed the parts
 * uncompressed, or it would start workers that the browser shell forbids.
 */
function vetted(bytes: Uint8Array): ArrayBuffer {
  const parts = xmlParts(bytes);
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    const { rows, area } = extentOf(xml);
    checkSheetSize(rows, (cells += area));
    // The reader takes an error such as #REF! for an empty cell, whose value would then be rolled.
    if (xml.includes(' t="e"')) parts[name] = strToU8(xml.replace(/(<[^<>]* t=")e"/g, '$1str"'));
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

/** The last row of a sheet, and the cells from A1 to its furthest one that holds anything. */
function extentOf(xml: string): { rows: number; area: number } {
  let [rows, height, width] = [0, 0, 0];
  const addressed = /<(?:\w+:)?(?:c|row)(?=\s)[^<>]*?\sr=["']([A-Z]*)([^"'<>]*)([^<>]*)>/g;
  for (const [, letters = '', row, rest = ''] of xml.matchAll(addressed)) {
    rows = Math.max(rows, Number(row));
    if (!letters || rest.endsWith('/')) continue;
    height = Math.max(height, Number(row));
    width = Math.max(
      width,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return { rows, area: height * width };
}

/** A text cell is never run, so it needs guarding only from what a reader would take off or decode. */
function guarded(cell: Cell): Cell {
  if (typeof cell === 'number') return cell;
  const text = cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return text.startsWith("'") && formulaLike.test(text) ? `'${text}` : text;
}

export async function writeWorkbook([headings = [], ...rows]: Cell[][]): Promise<Uint8Array> {
  const widthOf = (place: number) =>
    rows.reduce((most, row) => Math.max(most, String(row[place]).length), String(headings[place]).length);
  const blob = await writeXlsxFile(
    [
      headings.map((value) => ({ value, fontWeight: 'bold' as const })),
      ...rows.map((row) => row.map(guarded)),
    ],
    {
      sheet: 'Dogs',
      stickyRowsCount: 1,
      columns: headings.map((_, place) => ({ width: Math.min(50, widthOf(place) + 2) })),
    },
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
