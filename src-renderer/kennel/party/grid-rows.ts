import type { PartyCells } from '@houndmaster/rules/exchange/party-cells';
import { shownFigure } from '@houndmaster/rules/kennel/armour';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Person } from '@houndmaster/rules/model/person';
import type { Ruleset } from '@houndmaster/rules/model/ruleset';
import { folded } from '@houndmaster/rules/words';

type Figure = 'level' | 'charisma' | 'ac' | 'hp';

/** A row of the party grid as it is typed. It has an id once its person is in the campaign. */
export type GridRow = Required<Omit<PartyCells, Figure>> & Record<Figure, number | null> & { id?: Id };

export const blankRow = (): GridRow => ({
  name: '',
  class: null,
  level: null,
  charisma: null,
  ac: null,
  hp: null,
  role: null,
});

export const isBlank = (row: GridRow): boolean =>
  Object.values(row).every((cell) => cell === null || !String(cell).trim());

export const rowOfPerson = (person: Person, ruleset: Ruleset): GridRow => ({
  id: person.id,
  name: person.name,
  class: person.class,
  level: person.class ? person.level : null,
  charisma: person.charisma,
  ac: shownFigure(person.ac, ruleset),
  hp: person.hp,
  role: person.handles[0] ?? null,
});

/** An empty cell leaves a figure as it is, or as an ordinary person has it. */
export const rowToSave = ({ level, charisma, ac, hp, ...row }: GridRow, ruleset: Ruleset) => ({
  ...row,
  level: level ?? (row.class ? 1 : 0),
  charisma: charisma ?? undefined,
  ac: ac === null ? undefined : shownFigure(ac, ruleset),
  hp: hp ?? undefined,
});

/** Cells with names go to the rows of those names, or else to blank ones. Others go down from the row `at`. */
export function paste(rows: GridRow[], pasted: PartyCells[], at: number): void {
  const filled: GridRow[] = [];
  for (const [index, cells] of pasted.entries()) {
    const { name } = cells;
    const namesake = (row: GridRow) => folded(row.name) === folded(name ?? '') && !filled.includes(row);
    const hasNames = pasted.some((other) => other.name);
    const row = hasNames ? (name && rows.find(namesake)) || rows.find(isBlank) : rows[at + index];
    if (!row) rows.push(blankRow());
    filled.push(Object.assign(row ?? (rows.at(-1) as GridRow), cells));
  }
}

/** A new row's name that an earlier row has too. */
export const repeatedName = (rows: readonly GridRow[]): string | undefined =>
  rows
    .find(
      ({ id, name }, at) =>
        !id && rows.slice(0, at).some((row) => folded(row.name.trim()) === folded(name.trim())),
    )
    ?.name.trim();
