import { refuse } from '../refusal';
import { folded } from '../words';

/** A row of a sheet that has something in it. Rows are numbered as a spreadsheet shows them. */
export interface SheetRow {
  number: number;
  cells: string[];
}

/** Each column's headings, the best first. A roster is written with the first of each, in this order. */
export const headings = {
  name: ['Name', 'Dog name', 'Dog’s name', 'Names', 'Dog'],
  type: ['Type', 'Dog type'],
  breed: ['Breed'],
  role: ['Role', 'Job'],
  master: ['Master', 'Master’s name', 'Master name', 'Owner'],
  intelligence: ['Intelligence', 'Int', 'IT'],
  loyalty: ['Loyalty', 'Loy', 'LT'],
  aggressiveness: ['Aggressiveness', 'Aggression', 'Agg', 'Aggr', 'AT'],
  strength: ['Strength', 'Str', 'ST'],
  hp: ['HP', 'Max HP', 'Hit points'],
  skills: ['Skills', 'Skill'],
  lacks: ['Inborn skills lost'],
  schooling: ['Schooling'],
  gear: ['Gear'],
  build: ['Outline'],
  sex: ['Sex', 'Gender'],
  age: ['Age'],
  beast: ['Beast', 'Species'],
  wildness: ['Wildness'],
  status: ['Status'],
  duty: ['Duty'],
  hands: ['Hands tall'],
  quarry: ['Quarry'],
  temperament: ['Temperament'],
  shipping: ['Shipping in gp'],
  // A plain AC or Move on a GM's own sheet is not read: it would stop the figure from following the dog's traits.
  typedAc: ['Typed AC'],
  typedThac0: ['Typed THAC0'],
  typedHp: ['Typed HP'],
  typedMove: ['Typed move'],
  typedMorale: ['Typed morale'],
  typedBite: ['Typed bite'],
  typedPrice: ['Typed price'],
  description: ['Description', 'Desc'],
  notes: ['Notes', 'Note', 'GM notes', 'Private notes'],
} as const;

export type Column = keyof typeof headings;
export const columns = Object.keys(headings) as Column[];

/** How far down a sheet its headings may be. */
export const HEADER_DEPTH = 100;
const LONGEST_WORD = 60;

/** A heading or a choice as it is compared: "Blood hound" and "bloodhound" agree, but "#AT" is not "AT". */
export const squashed = (text: string): string =>
  text.length > LONGEST_WORD ? text : folded(text.normalize('NFKC')).replace(/\(.*\)|[^\p{L}\p{N}#]/gu, '');

const wanted = columns.map((column) => ({ column, words: headings[column].map(squashed) }));

export interface Header {
  row: SheetRow;
  /** Where each column that the sheet has is found. */
  places: Map<Column, number>;
}

function asHeader(row: SheetRow): Header {
  const words = row.cells.map(squashed);
  const places = new Map<Column, number>();
  for (const { column, words: known } of wanted) {
    const place = known.map((word) => words.indexOf(word)).find((place) => place >= 0);
    if (place !== undefined) places.set(column, place);
  }
  return { row, places };
}

/** The row near the top that has a Name column and the most others. What lies above it is a title. */
export function findHeader(sheet: readonly SheetRow[]): Header | undefined {
  return sheet
    .slice(0, HEADER_DEPTH)
    .map(asHeader)
    .filter(({ places }) => places.has('name'))
    .sort((a, b) => b.places.size - a.places.size)[0];
}

/** Of several sheets, or several readings of one, the first that looks most like a roster. */
export function likeliest<Reading>(readings: Reading[], sheetOf: (reading: Reading) => SheetRow[]) {
  return readings
    .map((reading) => ({ reading, columns: findHeader(sheetOf(reading))?.places.size ?? 0 }))
    .sort((a, b) => b.columns - a.columns)[0]?.reading;
}

export function refuseRepeatedHeadings({ row, places }: Header): void {
  const words = row.cells.map(squashed);
  for (const [column, place] of places) {
    const again = words.lastIndexOf(words[place] as string);
    if (again === place) continue;
    refuse(
      `Row ${row.number}: columns ${columnLetter(place)} and ${columnLetter(again)} are both headed ${headings[column][0]}. Remove or rename one.`,
    );
  }
}

/** "A" for the first column, "AA" for the 27th. */
export const columnLetter = (place: number): string =>
  (place < 26 ? '' : columnLetter(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

/** A spreadsheet runs a cell that begins so, unless an apostrophe comes first. Apostrophes count, so that it can be undone. */
export const formulaLike = /^'*[=+\-@]/;

export const withoutGuard = (cell: string): string =>
  cell.startsWith("'") && formulaLike.test(cell) ? cell.slice(1) : cell;
