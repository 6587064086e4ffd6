import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import { checkSheetSize, LONGEST_STRETCH, TEXT_LIMIT } from './sheet';

/** Whole rows of delimited text, and the number of the first. */
export interface Batch {
  firstRow: number;
  text: string;
}

const BATCH_CHARACTERS = 100_000;
/** The parser is slow over each one. */
const MOST_DOUBLED_QUOTES = 5_000_000;
const QUOTE = 0x22;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const HARD_SPACE = 0xa0;

/**
 * Cuts text between its rows, and refuses it if it passes a limit. The parser takes a row whole, however
 * long, so it is only ever given a batch.
 */
export function rowBatches(text: string, delimiter: string): Batch[] {
  const separator = delimiter.charCodeAt(0);
  const batches: Batch[] = [];
  let place: 'start' | 'quoted' | 'after quote' | 'plain' = 'start';
  let [row, rowStart, columns, cells] = [1, 0, 1, 0];
  let [firstRow, batchStart] = [1, 0];
  let doubled = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (at - rowStart > LONGEST_STRETCH) refuseLongRow(row, text.indexOf('"', at) < 0 && place === 'quoted');
    if (place === 'quoted') {
      if (code === QUOTE) place = 'after quote';
    } else if (code === separator) {
      place = 'start';
      checkSheetSize(row, ++cells, ++columns);
    } else if (code === LF || code === CR) {
      checkSheetSize(row, cells, columns);
      const end = at;
      if (code === CR && text.charCodeAt(at + 1) === LF) at++;
      place = 'start';
      columns = 1;
      rowStart = at + 1;
      row++;
      if (end - batchStart < BATCH_CHARACTERS) continue;
      batches.push({ firstRow, text: text.slice(batchStart, end) });
      [firstRow, batchStart] = [row, rowStart];
    } else if (code === QUOTE && place !== 'plain') {
      if (place === 'after quote' && ++doubled > MOST_DOUBLED_QUOTES)
        refuse(`A roster’s cells hold at most ${figure(MOST_DOUBLED_QUOTES)} quotation marks in all.`);
      place = 'quoted';
    } else if (place !== 'start' || (code !== SPACE && code !== HARD_SPACE)) place = 'plain';
  }
  return [...batches, { firstRow, text: text.slice(batchStart) }];
}

function refuseLongRow(row: number, unclosed: boolean): never {
  return refuse(
    unclosed ? `Row ${row}: a quotation mark is never closed.` : `Row ${row} is far too long. ${TEXT_LIMIT}`,
  );
}
