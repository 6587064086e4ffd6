// Tables of several creatures, written out again as one block for each.

import { refuse } from '../refusal';
import { fieldNamed, findLabels, type Field } from './labels';
import { oneLine, splitOutside, tidyLine, type Line } from './text';

const cellsOf = (text: string): string[] =>
  text
    .replace(/^\s*\||\|\s*$/g, '')
    .split(/[\t|]/.test(text) ? /[\t|]/ : / {2,}/)
    .map(oneLine);

/** A PDF leaves one space between columns, so a remark or a second figure must be kept with its own. */
const wordCells = (text: string): string[] =>
  splitOutside(
    text,
    /(?<![,+/]|\b(?:or|by|see|to|very|Fl|Sw|Br|Cl|Wb|Jp)) (?![([+/]|(?:or|to|hp|each|ft)\b)/gi,
  );

interface Row {
  line: Line;
  field: Field;
  label: string;
  value: string;
}

function rowOf(line: Line): Row | undefined {
  const text = line.text.replace(/^[\s|]+/, '');
  const [first = ''] = cellsOf(text);
  const [label] = findLabels(text);
  const field = fieldNamed(first) ?? (label?.start === 0 && label.word ? label.field : undefined);
  const end = fieldNamed(first) ? text.search(/[\t|]| {2}|$/) : (label?.end ?? 0);
  return (
    field && { line, field, label: oneLine(text.slice(0, end)).replace(/ ?:$/, ''), value: text.slice(end) }
  );
}

function valuesOf({ value }: Row): string[] {
  const cells = cellsOf(value.replace(/^[ ]*[\t|]?/, '').trimEnd());
  return cells.length > 1 ? cells : wordCells(oneLine(value));
}

const FIGURES: Field[] = ['ac', 'hitDice', 'hp', 'thac0', 'attacks', 'damage', 'move', 'morale', 'xp'];
const isRule = ({ text }: Line) => /^[\s|:-]*$/.test(text);

/** A manual's page, with a column for each creature and their names in the heading. */
function fromColumns(heading: Line | undefined, rows: Row[]): Line[] | undefined {
  const acRow = rows.find(({ field }) => field === 'ac');
  const acs = acRow ? valuesOf(acRow) : [];
  if (!acRow || acs.length < 2 || !acs.every((ac) => /^-?\d/.test(ac))) return undefined;
  if (!rows.some((row) => row.field === 'hitDice' && valuesOf(row).length > 1)) return undefined;
  const cells = cellsOf(heading?.text ?? '').filter(Boolean);
  const names =
    cells.length > 1
      ? cells.slice(-acs.length)
      : [wordCells(cells[0] ?? ''), (cells[0] ?? '').split(/ (?=\p{Lu})/u)].find(
          ({ length }) => length === acs.length,
        );
  if (names?.length !== acs.length)
    refuse(
      `Line ${acRow.line.number} has ${acs.length} columns. Put their names above them, with tabs between.`,
    );
  const table = rows.map((row) => {
    const values = valuesOf(row);
    if (values.length === acs.length) return values;
    if (values.length > 1 && FIGURES.includes(row.field))
      refuse(
        `Line ${row.line.number}: ${row.label} does not divide into ${acs.length} columns. Put tabs between them.`,
      );
    return acs.map(() => oneLine(row.value.replaceAll('|', ' ')));
  });
  return names.flatMap((name, column) => [
    { number: acRow.line.number, text: '' },
    { number: heading?.number ?? 1, text: name },
    ...rows.flatMap(({ line, label }, at) =>
      table[at]?.[column] ? [{ number: line.number, text: `${label}: ${table[at][column]}` }] : [],
    ),
  ]);
}

/** A roster, with labels in the heading and a row for each creature. */
function rosterLine(heading: string[], cells: string[]): string {
  const named = heading.findIndex(
    (label) => !fieldNamed(label) && !/^(?:#|no\.?|number|qty|count)$/i.test(label),
  );
  const counted = heading.findIndex((label) => /^(?:#|no\.?|number|qty|count)$/i.test(label));
  const fields = heading.flatMap((label, at) =>
    at === named || at === counted || !cells[at] ? [] : [`${label.replace(/:$/, '')}: ${cells[at]}`],
  );
  return `${cells[counted] ?? ''} ${cells[named] ?? ''}: ${fields.join('; ')}`;
}

/** The lines of a paste, tidied, with no tables left among them. */
export function withoutTables(lines: Line[]): Line[] {
  const result: Line[] = [];
  for (let at = 0; at < lines.length;) {
    const line = lines[at] as Line;
    const heading = cellsOf(line.text);
    const rows: Row[] = [];
    if (
      heading.some((cell) => fieldNamed(cell) === 'ac') &&
      heading.filter(fieldNamed).length > 2 &&
      !heading.some((cell) => /^-?\d/.test(cell))
    ) {
      for (let next; (next = lines[++at]) && cellsOf(next.text).length > 2;)
        if (!isRule(next)) result.push({ ...next, text: rosterLine(heading, cellsOf(next.text)) });
      continue;
    }
    let end = at;
    for (let next; (next = lines[end]); end++) {
      const row = rowOf(next);
      if (row) rows.push(row);
      else if (!rows.length || !isRule(next)) break;
    }
    const above = result.findLastIndex((line) => !isRule(line));
    const blocks = fromColumns(result[above], rows);
    if (blocks) result.splice(above, Infinity, ...blocks, { ...line, text: '' });
    else result.push(...lines.slice(at, Math.max(end, at + 1)));
    at = Math.max(end, at + 1);
  }
  return result.map((line) => ({
    ...line,
    text:
      isRule(line) && line.text.trim() !== '-'
        ? ''
        : tidyLine(
            line.text
              .replace(/^\s*\||\|\s*$/g, '')
              .replace(/^([^|]*)\|(?=[^|]*$)/, (all, label: string) =>
                fieldNamed(label.trim()) ? `${label.trim().replace(/:$/, '')}: ` : all,
              ),
          ),
  }));
}
