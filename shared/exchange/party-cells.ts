// Reads the cells of a spreadsheet that are pasted into the party grid.
import { readClasses } from '../foes/read-class';
import { limits } from '../limits';
import { armourClass, hitPoints } from '../model/fields';
import { classIds, type ClassId } from '../model/figure-vocabulary';
import { personSchema } from '../model/person';
import { handledRoles, type HandledRole } from '../model/vocabulary';
import { refuse } from '../refusal';
import { isBlank, quoted, useOneOf, wholeNumber } from './roster-cells';
import { squashed, withoutGuard, type SheetRow } from './roster-columns';
import { bareWord, roleWords } from './roster-row';

/** In the order of the grid. */
export const partyColumns = ['name', 'class', 'level', 'charisma', 'ac', 'hp', 'role'] as const;
export type PartyColumn = (typeof partyColumns)[number];

/** A field is left out where its cell is empty. The AC is as the GM reads it, ascending or not. */
export type PartyCells = Partial<{
  name: string;
  class: ClassId | null;
  level: number;
  charisma: number;
  ac: number;
  hp: number;
  role: HandledRole | null;
}>;

const headings: Record<PartyColumn, string[]> = {
  name: ['Name', 'Character name', 'Character', 'PC', 'PC name', 'Person', 'Player'],
  class: ['Class', 'Class and level', 'Class/level', 'Classes'],
  level: ['Level', 'Lvl', 'Lv'],
  charisma: ['Charisma', 'Cha', 'Chr', 'Ch'],
  ac: ['AC', 'Armour class', 'Armor class'],
  hp: ['HP', 'Max HP', 'Hit points', 'Hits'],
  role: ['Handles', 'Role handled', 'Handler of', 'Handler', 'Dog role', 'Role', 'Dog', 'Dogs'],
};

type Places = Map<PartyColumn, number>;

function headedPlaces({ cells }: SheetRow): Places {
  const words = cells.map(squashed);
  return new Map(
    partyColumns.flatMap((column) => {
      const place = headings[column].map((word) => words.indexOf(squashed(word))).find((at) => at >= 0);
      return place === undefined ? [] : [[column, place]];
    }),
  );
}

const isNone = (cell: string) => /^(none|no|nothing|no role)$/i.test(cell);

/** "Fighter", "MU", "Ranger 3" or "F3". Of several classes, the first is taken. */
function classOf(cell: string): { class: ClassId; level?: number } | undefined {
  const [withLevel] = /\d/.test(cell) ? readClasses(cell) : [];
  const [first = ''] = cell.split('/').map((one) => one.trim());
  const [alone] = [`${first} 1`, `${first}1`].flatMap(readClasses);
  const level = /\d+/.exec(cell);
  // In "Fighter/Mage 3/2" the levels come last.
  if (cell.includes('/') && alone && !/\d/.test(first))
    return { class: alone.class, ...(level && { level: Number(level[0]) }) };
  return withLevel ?? (alone && { class: alone.class });
}

/** A level may be written "3rd", or "3/2" for two classes. Of hit points such as "17/20", the second is the most. */
const trimmings: Partial<Record<PartyColumn, RegExp>> = {
  level: /(?<=^\d+)(st|nd|rd|th|( *\/ *\d+)+)$/i,
  hp: /^\d+ *(\/|of) *(?=\d+$)/i,
};

function readRow({ number, cells }: SheetRow, places: Places): PartyCells {
  const raw = (column: PartyColumn) => withoutGuard(cells[places.get(column) ?? -1] ?? '').trim();
  const row = {
    text: (column: PartyColumn) => raw(column).replace(trimmings[column] ?? /^$/, ''),
    problem: (column: PartyColumn, text: string) =>
      refuse(`Row ${number}, ${headings[column][0]}: ${text} Nothing was pasted.`),
  };
  const word = <Value>(column: PartyColumn, read: (cell: string) => Value | undefined, hint: string) => {
    const cell = row.text(column);
    if (isBlank(cell)) return undefined;
    return isNone(cell) ? null : (read(cell) ?? row.problem(column, `${quoted(cell)} is not ${hint}`));
  };
  const classed = word('class', classOf, `a class. ${useOneOf(classIds)}`);
  const roleOf = (cell: string) => {
    const role = roleWords.get(bareWord(cell.replace(/handler/i, '')));
    return handledRoles.find((handled) => handled === role);
  };
  const read: PartyCells = {
    name: row.text('name') || undefined,
    class: classed && classed.class,
    level: wholeNumber(row, 'level', personSchema.shape.level) ?? classed?.level,
    charisma: wholeNumber(row, 'charisma', personSchema.shape.charisma),
    ac: wholeNumber(row, 'ac', armourClass),
    hp: wholeNumber(row, 'hp', hitPoints),
    role: word('role', roleOf, `a role. ${useOneOf([...handledRoles, 'none'])}`),
  };
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined));
}

/** With a row of headings the columns may be in any order, and strange ones are passed over. */
export function readPartyCells(sheet: readonly SheetRow[], from: PartyColumn): PartyCells[] {
  const headerAt = sheet.findIndex((row) => {
    const places = headedPlaces(row);
    return (
      places.size > 1 ||
      (places.size === 1 && row === sheet[0] && sheet.every(({ cells }) => cells.length === 1))
    );
  });
  const header = sheet[headerAt];
  const inOrder = partyColumns.slice(partyColumns.indexOf(from));
  const places = header ? headedPlaces(header) : new Map(inOrder.map((column, at) => [column, at]));
  const rows = sheet.slice(headerAt + 1);
  if (rows.length > limits.listed) refuse(`The grid holds at most ${limits.listed} people.`);
  const long = header
    ? undefined
    : rows.find(({ cells }) => cells.slice(inOrder.length).some((cell) => cell.trim()));
  if (long)
    refuse(
      `Row ${long.number} has more cells than the grid has columns. Copy the row of headings along with it.`,
    );
  return rows.map((row) => readRow(row, places));
}
