import {
  findHeader,
  formulaLike,
  likeliest,
  type SheetRow,
} from '@houndmaster/rules/exchange/roster-columns';
import type { Cell } from '@houndmaster/rules/exchange/write-roster';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile from 'write-excel-file/universal';
import { vetted } from './workbook-parts';
import { checkValues, worksheetRows } from './worksheet';

/** The visible sheet of an XLSX workbook that looks most like a roster. */
export async function readWorkbook(bytes: Uint8Array): Promise<SheetRow[]> {
  try {
    const { workbook, surveys, hasHiddenSheets } = vetted(bytes);
    const read = await readXlsxFile(workbook);
    const sheets = surveys.map((survey, at) => ({
      survey,
      rows: worksheetRows(read[at]?.data ?? [], survey),
    }));
    const sheet = likeliest(sheets, ({ rows }) => rows);
    if (sheet) checkValues(sheet.rows, sheet.survey);
    const rows = sheet?.rows ?? [];
    if (hasHiddenSheets && !findHeader(rows))
      refuse('No visible sheet has a column headed Name. A hidden sheet is not read, so unhide the roster.');
    return rows;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.');
  }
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
