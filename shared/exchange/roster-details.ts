// The columns that a roster needs in order to import back unchanged, and that a sheet typed by a GM can do without.
import { wear } from '../kennel/gear';
import { buildIds, buildNames } from '../model/builds';
import { gearLabel, gearOfLabel } from './gear-label';
import { gearNamed } from '../ruleset/trade-tables';
import type { DogDetails } from '../kennel/roll-dog';
import { dogSchema, overridesSchema, type Dog, type Overrides } from '../model/dog';
import { diceText } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import { dogStatuses, dutyIds, MOST_GEAR, schoolingIds } from '../model/vocabulary';
import type { NamedSkill } from '../ruleset/find-skill';
import { isBlank, quoted, useOneOf, wholeNumber, type RowCells } from './roster-cells';
import { squashed, type Column } from './roster-columns';
import { itemList, itemsOf, skillList } from './skill-list';
import { lifeCells, readLife } from './roster-life';

/** An override that is added to the schema does not compile until it has a column. */
const overrideColumns = {
  ac: 'typedAc',
  thac0: 'typedThac0',
  hp: 'typedHp',
  move: 'typedMove',
  morale: 'typedMorale',
  damage: 'typedBite',
  price: 'typedPrice',
} as const satisfies Record<keyof Overrides, Column>;

const stats = Object.keys(overrideColumns) as (keyof Overrides)[];

export const detailColumns: Column[] = [
  'lacks',
  'schooling',
  'gear',
  'build',
  'sex',
  'age',
  'beast',
  'wildness',
  'status',
  'duty',
  'hands',
  'quarry',
  'temperament',
  'shipping',
  ...Object.values(overrideColumns),
];

/** An empty cell has the app make something up, so a text that is meant to be empty is written so. */
const NONE = '(none)';

function freeText(row: RowCells, column: Column): string | undefined {
  const cell = row.text(column);
  return cell === NONE ? '' : cell || undefined;
}

/** A GM's own sheet may use such a heading for something else, so a strange word does not hold up its row. */
function word<Word extends string>(
  row: RowCells,
  column: 'duty' | 'status' | 'schooling',
  words: readonly Word[],
) {
  const cell = row.text(column);
  const chosen = words.find((word) => word === squashed(cell));
  if (!chosen && !isBlank(cell))
    row.remark(column, `${quoted(cell)} is not a ${column}, and is not read. ${useOneOf(words)}`);
  return chosen;
}

function readBuild(row: RowCells): DogDetails['build'] {
  const cell = row.text('build');
  const build = buildIds.find((id) => [id, squashed(buildNames[id])].includes(squashed(cell)));
  if (!build && !isBlank(cell))
    row.remark('build', `There is no outline called ${quoted(cell)}, so it has its breed’s.`);
  return build;
}

function readGear(row: RowCells, ruleset: Ruleset): DogDetails['gear'] {
  const cell = row.text('gear');
  if (isBlank(cell) || /^none$/i.test(cell)) return undefined;
  const [names, dog]: [string[], Pick<Dog, 'gear'>] = [itemsOf(cell), { gear: [] }];
  if (names.length > MOST_GEAR) row.problem('gear', `A dog wears at most ${MOST_GEAR} things.`);
  for (const name of names.slice(0, MOST_GEAR)) {
    const item = gearOfLabel(name, ruleset);
    if (!item)
      row.remark('gear', `${quoted(name)} is not gear in the rules. It is kept, and changes no figure.`);
    else if (item.barding && dog.gear.some((worn) => worn.barding && worn.name !== item.name))
      row.problem('gear', 'A dog wears one barding. Leave one of them out.');
    wear(dog, item ?? gearNamed(name));
  }
  return dog.gear;
}

function dice(row: RowCells, column: Column): string | undefined {
  const cell = row.text(column);
  if (isBlank(cell)) return undefined;
  if (!diceText.safeParse(cell).success) row.problem(column, `${quoted(cell)} is not dice, such as 2d4+1.`);
  return cell;
}

function readOverrides(row: RowCells): Overrides | undefined {
  const given = stats
    .filter((stat) => row.text(overrideColumns[stat]))
    .flatMap((stat) => {
      const column = overrideColumns[stat];
      const value =
        stat === 'damage'
          ? dice(row, column)
          : wholeNumber(row, column, overridesSchema.shape[stat].unwrap());
      return value === undefined ? [] : [[stat, value]];
    });
  return given.length ? (Object.fromEntries(given) as Overrides) : undefined;
}

export function readDetails(
  row: RowCells,
  readSkills: (cell: string) => NamedSkill[],
  ruleset: Ruleset,
): DogDetails {
  const lacked = row.text('lacks');
  return {
    status: word(row, 'status', dogStatuses),
    duty: word(row, 'duty', dutyIds),
    schooling: word(row, 'schooling', schoolingIds),
    gear: readGear(row, ruleset),
    build: readBuild(row),
    hands: wholeNumber(row, 'hands', dogSchema.shape.hands),
    shipping: wholeNumber(row, 'shipping', dogSchema.shape.shipping),
    quarry: freeText(row, 'quarry'),
    temperament: freeText(row, 'temperament'),
    ...readLife(row, ruleset),
    overrides: readOverrides(row),
    lacks: lacked ? readSkills(lacked).flatMap(({ skillId }) => skillId ?? []) : undefined,
  };
}

/** A cell for each detail that is given. */
export function detailCells(details: DogDetails, ruleset: Ruleset): Partial<Record<Column, string | number>> {
  const {
    status,
    duty,
    hands,
    shipping,
    quarry,
    temperament,
    build,
    gear,
    overrides = {},
    lacks = [],
  } = details;
  const lacked = lacks.map((skillId) => ({ skillId, detail: '' }));
  const cells: Partial<Record<Column, string | number>> = {
    status,
    duty,
    hands,
    shipping,
    quarry: quarry === '' ? NONE : quarry,
    temperament: temperament === '' ? NONE : temperament,
    build: build && buildNames[build],
    gear: gear?.length ? itemList(gear.map((item) => gearLabel(item, ruleset))) : undefined,
    ...lifeCells(details, ruleset),
    lacks: lacked.length ? skillList(lacked, ruleset) : undefined,
  };
  for (const stat of stats) if (stat in overrides) cells[overrideColumns[stat]] = overrides[stat];
  return cells;
}
