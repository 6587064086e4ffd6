import { columnLetter } from '@houndmaster/rules/exchange/roster-columns';
import { refuse } from '@houndmaster/rules/refusal';
import { LONGEST_STRETCH, TEXT_LIMIT } from './sheet';
import { attribute, elements } from './xml';

/** Rows count from 1, as a spreadsheet shows them, and a place in a row from 0. */
export interface Address {
  row: number;
  place: number;
}

/** What a worksheet's XML says that the workbook reader does not pass on. */
export interface Survey {
  lastRow: number;
  /** How far from A1 the cells that hold anything reach. */
  height: number;
  width: number;
  /** The first cell of each block that is merged over several rows. */
  merges: (Address & { lastRow: number })[];
  /** Formulas with no saved value. */
  unsaved: Address[];
  /** Cells that hold an error such as #REF!. */
  errors: Address[];
}

const referenceOf = attribute('r');
const rangeOf = attribute('ref');
const typeOf = attribute('t');
const FORMULA = /<(\w+:)?f[\s/>]/;
const VALUE = /<(\w+:)?(v|t)(\s[^<>]*)?>[^<]/;
const EMPTY_VALUE = /<(\w+:)?(v|is)[\s/>]/;

export const cellName = ({ row, place }: Address): string => `Row ${row}, column ${columnLetter(place)}`;

function addressOf(reference: string): Address {
  if (!/^[A-Z]{1,3}\d+$/.test(reference)) throw new Error('A cell has no address.');
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) > 64; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return { row: Number(reference.slice(at)), place: column - 1 };
}

/** Only a formula that gives text can have an empty value as its result. */
const isSaved = (body: string, type: string) =>
  VALUE.test(body) || (/str$/i.test(type) && EMPTY_VALUE.test(body));

export function surveyOf(xml: string): Survey {
  const survey: Survey = { lastRow: 0, height: 0, width: 0, merges: [], unsaved: [], errors: [] };
  for (const row of elements(xml, 'row')) survey.lastRow = Math.max(survey.lastRow, Number(referenceOf(row)));
  // Most sheets have no formula or error, and are spared a search of each cell.
  const computed = FORMULA.test(xml) || /["']e["']/.test(xml);
  for (const cell of elements(xml, 'c')) {
    const address = addressOf(referenceOf(cell));
    survey.lastRow = Math.max(survey.lastRow, address.row);
    if (!cell.body) continue;
    if (cell.body.length > LONGEST_STRETCH) refuse(`${cellName(address)} is far too long. ${TEXT_LIMIT}`);
    survey.height = Math.max(survey.height, address.row);
    survey.width = Math.max(survey.width, address.place + 1);
    if (!computed) continue;
    if (FORMULA.test(cell.body) && !isSaved(cell.body, typeOf(cell))) survey.unsaved.push(address);
    else if (typeOf(cell) === 'e') survey.errors.push(address);
  }
  for (const merge of elements(xml, 'mergeCell')) {
    const [first, last] = rangeOf(merge).split(':', 2).map(addressOf);
    if (first && last && last.row > first.row) survey.merges.push({ ...first, lastRow: last.row });
  }
  return survey;
}
