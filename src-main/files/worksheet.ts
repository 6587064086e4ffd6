import { findHeader, headings, type Column, type SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import { checkFileSize } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';
import { checkSheetSize, sheetRow } from './sheet';
import { cellName, type Address, type Survey } from './sheet-survey';

/** In any other column an error's text is no valid value, and so is a problem of its row. */
const freeText: Column[] = ['name', 'breed', 'master', 'skills', 'description', 'notes'];

function cellText(cell: unknown): string {
  // A spreadsheet shows 15 digits, so a formula's 7.000000000000001 is 7.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
}

/** A worksheet's rows as the GM sees them. */
export function worksheetRows(data: unknown[][], { merges }: Survey): SheetRow[] {
  // A text is stored once however many cells show it, so a small file can stand for a huge one.
  let characters = 0;
  const counted = (text: string) => {
    checkFileSize('Unpacked, the workbook', (characters += text.length));
    return text;
  };
  const byIndex = data.map((cells, index) =>
    sheetRow(
      index + 1,
      cells.map((cell) => counted(cellText(cell))),
    ),
  );
  const rows = byIndex.filter((row) => row !== undefined);

  if (!merges.length) return rows;

  let covered = 0;
  function copyDown({ row, place, lastRow }: Survey['merges'][number]) {
    const text = byIndex[row - 1]?.cells[place];
    if (!text) return;
    const below = byIndex.slice(row, lastRow);
    checkSheetSize(row, (covered += below.length), place);
    // A row with nothing of its own is only the lower part of a tall one.
    for (const other of below) if (other) other.cells[place] = counted(text);
  }
  const header = findHeader(rows);
  for (const merge of merges) {
    // A name over several rows may be one dog or several, so the rows below are left to be named as problems.
    const isDogsName = header && merge.row > header.row.number && merge.place === header.places.get('name');
    if (!isDogsName) copyDown(merge);
  }
  return rows;
}

/** Refuses a sheet if a cell that the roster needs has no value to give. */
export function checkValues(rows: SheetRow[], { unsaved, errors }: Survey): void {
  if (!unsaved.length && !errors.length) return;
  const header = findHeader(rows);
  const top = header?.row.number ?? 0;
  const columns = new Map(Array.from(header?.places ?? [], ([column, place]) => [place, column]));
  const columnOf = ({ row, place }: Address) => (row > top ? columns.get(place) : undefined);
  const named = (cell: Address) => {
    const column = columnOf(cell);
    return cellName(cell) + (column ? ` (${headings[column][0]})` : '');
  };
  const formula = unsaved.find((cell) => !header || cell.row === top || columnOf(cell));
  if (formula)
    refuse(
      `${named(formula)}: This formula has no saved value. Open the workbook in a spreadsheet and save it again, or type the value.`,
    );
  const error = errors.find((cell) => freeText.some((column) => column === columnOf(cell)));
  if (error) refuse(`${named(error)}: This cell holds an error. Mend its formula, or type the value.`);
}
