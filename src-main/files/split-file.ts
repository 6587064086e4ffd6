// A journal can be longer than any string, so a campaign file is cut up as bytes before its JSON is parsed.
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import { bytesOf, joinBytes, textOf } from './bytes';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = bytesOf('"\\,[]{}');

// Far past anything that the app writes. They keep a small file from filling the memory once it is parsed.
const DEEPEST = 20;
const LEAST_BYTES_PER_BRACKET = 16;
const SPARE_BRACKETS = 100_000;
const MOST_VALUES_IN_ROW = 200_000;
/** The file, its campaign and a table enclose a row. */
const TABLE_DEPTH = 3;

const unlikeOurs = (fault: string): never => refuse(`This is not a Houndmaster campaign file: ${fault}.`);

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}

export interface SplitFile {
  /** The file with an empty journal. */
  rest: Uint8Array;
  /** The JSON of each action's lines. */
  pages(): Iterable<Uint8Array>;
}

/** It checks no syntax: every byte ends up in a piece, and is checked when that is parsed. */
export function splitFile(bytes: Uint8Array): SplitFile {
  /** The journal's two brackets, and the commas between its pages. */
  const cuts: number[] = [];
  let [depth, brackets, values, key, inJournal] = [0, 0, 0, '', false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      const end = endOfString(bytes, at);
      if (depth === 1) key = end - at < 20 ? textOf(bytes.subarray(at + 1, end)) : '';
      at = end;
    } else if (byte === COMMA) {
      if (inJournal && depth === 2) cuts.push(at);
      values = inJournal || depth <= TABLE_DEPTH ? 0 : values + 1;
      if (values > MOST_VALUES_IN_ROW)
        unlikeOurs(`one row has more than ${figure(MOST_VALUES_IN_ROW)} values`);
      if (cuts.length > brackets + 1) unlikeOurs('its journal is not a list of lists');
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++depth > DEEPEST) unlikeOurs('it is nested too deeply');
      if (++brackets > at / LEAST_BYTES_PER_BRACKET + SPARE_BRACKETS)
        unlikeOurs('its rows are all but empty');
      if (depth === 2 && byte === OPEN_LIST && key === 'journal' && !cuts.length) {
        cuts.push(at);
        inJournal = true;
      }
    } else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && depth-- === 2 && inJournal) {
      cuts.push(at);
      inJournal = false;
    }
  }
  const [open, close] = [cuts[0], cuts.at(-1)];
  if (inJournal) refuse(CUT_SHORT);
  if (open === undefined) return { rest: bytes, pages: () => [] };
  return {
    rest: joinBytes([bytes.subarray(0, open + 1), bytes.subarray(close)]),
    *pages() {
      for (let index = 1; index < cuts.length; index++) {
        const page = bytes.subarray((cuts[index - 1] as number) + 1, cuts[index]);
        if (cuts.length > 2 || textOf(page).trim()) yield page;
      }
    },
  };
}

const CUT_SHORT = 'This is not a Houndmaster campaign file, or it has been cut short or damaged.';

export function parsePiece(piece: Uint8Array): unknown {
  try {
    return JSON.parse(textOf(piece));
  } catch {
    return refuse(CUT_SHORT);
  }
}
