import {
  formulaLike,
  HEADER_DEPTH,
  likeliest,
  type SheetRow,
} from '@houndmaster/rules/exchange/roster-columns';
import type { Cell } from '@houndmaster/rules/exchange/write-roster';
import { limits } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import Papa from 'papaparse';
import { rowBatches, type Batch } from './row-batches';
import { sheetRow } from './sheet';

/** The tab is first so that a lone column of names keeps its commas. */
const delimiters = ['\t', ',', ';', '|'];
const HEADER_CHARACTERS = 100_000;
const MOST_FILLED_ROWS = limits.dogs + HEADER_DEPTH;

/** CSV, TSV or pasted cells. Unless it is given, the separator is the one under which the headings make sense. */
export function readDelimited(text: string, given?: string): SheetRow[] {
  const top = { firstRow: 1, text: text.slice(0, HEADER_CHARACTERS) };
  const delimiter = given ?? (likeliest(delimiters, (delimiter) => split(top, delimiter).rows) as string);
  const sheet: SheetRow[] = [];
  for (const batch of rowBatches(text, delimiter)) {
    const { rows, badQuote } = split(batch, delimiter);
    if (badQuote)
      refuse(
        `Row ${badQuote}: a quotation mark is never closed, or has more text after it. Write one inside quoted text as two.`,
      );
    for (const row of rows) sheet.push(row);
    if (sheet.length > MOST_FILLED_ROWS)
      refuse(`A campaign holds at most ${figure(limits.dogs)} dogs, and this roster has more.`);
  }
  return sheet;
}

function split({ firstRow, text }: Batch, delimiter: string): { rows: SheetRow[]; badQuote?: number } {
  const rows: SheetRow[] = [];
  let number = firstRow - 1;
  let badQuote: number | undefined;
  Papa.parse<string[]>(quotedStrictly(text.replace(/\r\n?/g, '\n'), delimiter), {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }, parser) {
      const row = sheetRow(++number, data);
      if (errors.length) badQuote = number;
      else if (row) rows.push(row);
      if (badQuote) parser.abort();
    },
  });
  return { rows, badQuote };
}

/** People type a space before a quoted cell, and leave a cell such as `"Lucky" Jack` unquoted. */
function quotedStrictly(text: string, delimiter: string): string {
  const quotedStart = new RegExp(
    `(^|[\\n${delimiter}])[ \\u00a0]*("[^"]*(?:""[^"]*)*")([^\\n${delimiter}]*)`,
    'g',
  );
  return text.replace(quotedStart, (whole, before: string, quoted: string, after: string) => {
    if (!after.trim()) return before + quoted;
    // A quote that runs over a separator and ends badly was most likely never closed.
    if (quoted.includes(delimiter) || quoted.includes('\n')) return whole;
    return `${before}"${(quoted + after).replaceAll('"', '""')}"`;
  });
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function writeDelimited(cells: Cell[][], delimiter: string): string {
  const trimmed = cells.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : cell.trim())));
  // Excel splits on semicolons in much of Europe, which could leave a formula at the start of a cell.
  const quotes = (cell: Cell) => /[,;\t]/.test(String(cell));
  return `\ufeff${Papa.unparse(trimmed, { delimiter, quotes, escapeFormulae: formulaLike })}\r\n`;
}
