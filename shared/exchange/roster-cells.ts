// Reading one cell of a roster's row.
import { figure } from '../words';
import type { Column } from './roster-columns';

/** One row's cells, and somewhere to say what is wrong with them or worth pointing out. */
export interface RowCells<Name = Column> {
  text(column: Name): string;
  problem(column: Name, text: string): void;
  remark(column: Name, text: string): void;
}

export const isBlank = (cell: string): boolean => /^(|[-–—?]|n\/a)$/i.test(cell);
export const quoted = (cell: string): string => `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}”`;

/** "Use war, guard or sled." */
export const useOneOf = (words: readonly string[]): string =>
  `Use ${words.slice(0, -1).join(', ')} or ${words.at(-1)}.`;

interface Range {
  minValue: number | null;
  maxValue: number | null;
}

/** `range` is the schema of the field that the number is for. */
export function wholeNumber<Name>(
  row: Omit<RowCells<Name>, 'remark'>,
  column: Name,
  range: Range,
): number | undefined {
  const cell = row.text(column);
  if (isBlank(cell)) return undefined;
  const [least, most] = [range.minValue as number, range.maxValue as number];
  const digits = cell.normalize('NFKC').replace(/^'/, '').replace(',', '.').replace('−', '-');
  const value = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : NaN;
  if (/\.\d{3}$/.test(digits) && value >= 1 && value * 1000 <= most)
    row.problem(
      column,
      `${quoted(cell)} could be ${value} or ${Math.round(value * 1000)}. Write it with digits alone.`,
    );
  else if (Number.isInteger(value) && value >= least && value <= most) return value;
  else row.problem(column, `${quoted(cell)} is not a whole number from ${figure(least)} to ${figure(most)}.`);
  return undefined;
}
