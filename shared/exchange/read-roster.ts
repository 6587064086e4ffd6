import { checkDogLimit, limits } from '../limits';
import type { Ruleset } from '../model/ruleset';
import { refuse } from '../refusal';
import { figure } from '../words';
import {
  columnLetter,
  findHeader,
  headings,
  refuseRepeatedHeadings,
  withoutGuard,
  type Column,
  type Header,
  type SheetRow,
} from './roster-columns';
import { rowReader, type RosterDog } from './roster-row';

/** Something to be said of the same cell in one or more rows. */
export interface Finding {
  rows: number[];
  /** "G (Loyalty)" */
  column: string;
  text: string;
}

export interface Roster {
  /** The rows that have no problem. */
  rows: { number: number; dog: RosterDog }[];
  /** What cannot be right, a cell at a time. */
  problems: Finding[];
  /** What is imported, but may not be what the GM meant. */
  remarks: Finding[];
  ignoredColumns: string[];
}

export const problemText = ({ rows, column, text }: Finding): string =>
  `Row ${rows.join()}, column ${column}: ${text}`;

const NO_HEADER =
  'No column is headed Name. A roster needs a row of headings, with Name among them, and then one dog a row.';
const STRAY_CELL = 'This cell lies past the last heading. Put quotes round any text that holds a comma.';
const MORE_CELLS =
  'The row has more cells than there are headings, so some may be in the wrong column. Put quotes round any text that holds a comma.';
const NAME_ALONE = 'There is only a name, which is taken for a dog and not for a heading or a footnote.';
const TOO_LONG = `A text holds at most ${figure(limits.text)} characters.`;

export function readRoster(sheet: readonly SheetRow[], ruleset: Ruleset): Roster {
  const header = findHeader(sheet) ?? refuse(NO_HEADER);
  refuseRepeatedHeadings(header);
  const body = sheet.filter((row) => row.number > header.row.number && !repeats(row, header));
  if (!body.length) refuse('There are no dogs under the headings.');
  checkDogLimit(body.length);

  const readRow = rowReader(ruleset);
  const labelOf = (column: Column) =>
    `${columnLetter(header.places.get(column) ?? 0)} (${headings[column][0]})`;
  const headed = header.row.cells.findLastIndex(Boolean) + 1;
  const rows: Roster['rows'] = [];
  const problems: Finding[] = [];
  const remarks = new Map<string, Finding>();
  for (const { number, cells } of body) {
    const before = problems.length;
    const problem = (column: string, text: string) => problems.push({ rows: [number], column, text });
    const text = (column: Column) => {
      const place = header.places.get(column);
      return place === undefined ? '' : withoutGuard(cells[place] ?? '');
    };
    const remark = (column: string, text: string) => {
      const same = remarks.get(text);
      if (same) same.rows.push(number);
      else remarks.set(text, { rows: [number], column, text });
    };
    const stray = cells.findIndex((cell, place) => cell && place >= header.row.cells.length);
    if (stray >= 0) problem(columnLetter(stray), STRAY_CELL);
    for (const column of header.places.keys())
      if (text(column).length > limits.text) problem(labelOf(column), TOO_LONG);
    if (problems.length > before) continue;
    if (header.places.size > 2 && text('name') && cells.filter(Boolean).length === 1)
      remark(labelOf('name'), NAME_ALONE);
    // A stray comma may push only an empty cell past the end, or push a full one under an empty heading.
    if (cells.length > header.row.cells.length || cells.slice(headed).some(Boolean))
      remark(columnLetter(headed), MORE_CELLS);
    const dog = readRow({
      text,
      remark: (column, text) => remark(labelOf(column), text),
      problem: (column, text) => problem(labelOf(column), text),
    });
    if (problems.length === before) rows.push({ number, dog });
  }
  return { rows, problems, remarks: [...remarks.values()], ignoredColumns: ignoredColumns(header, body) };
}

/** Headings are sometimes given again further down. */
const repeats = (row: SheetRow, { row: header, places }: Header): boolean =>
  places.size > 1 && [...places.values()].every((place) => row.cells[place] === header.cells[place]);

function ignoredColumns({ row, places }: Header, body: SheetRow[]): string[] {
  const used = new Set(places.values());
  return row.cells.flatMap((heading, place) =>
    !used.has(place) && body.some(({ cells }) => cells[place])
      ? heading.slice(0, 40) || `column ${columnLetter(place)}`
      : [],
  );
}
