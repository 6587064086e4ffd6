// A roster's columns for sex, age and species. An empty cell gives a dog none.
import { readFoes } from '../foes/read-foes';
import { stockFoes } from '../foes/stock';
import { statLine } from '../foes/write-figures';
import { beastFrom, stockFoeNamed } from '../kennel/beasts';
import { AGE_HINT, exactAgeText, readAge } from '../kennel/read-age';
import type { DogDetails } from '../kennel/roll-dog';
import { wildness, type Beast } from '../model/life';
import type { Ruleset } from '../model/ruleset';
import { statBlockSchema } from '../model/stat-block';
import { orRefusal } from '../refusal';
import { isBlank, quoted, wholeNumber, type RowCells } from './roster-cells';
import { squashed } from './roster-columns';

type Life = Pick<DogDetails, 'sex' | 'age' | 'beast'>;

function readSex(row: RowCells): Life['sex'] {
  const cell = row.text('sex');
  if (/^(f|female|bitch|girl|she|♀)$/i.test(cell)) return 'female';
  if (/^(m|male|dog|boy|he|♂)$/i.test(cell)) return 'male';
  if (!isBlank(cell)) row.remark('sex', `${quoted(cell)} is not a sex, and is not read. Use female or male.`);
  return undefined;
}

function readAgeCell(row: RowCells): Life['age'] {
  const cell = row.text('age');
  const age = readAge(cell);
  if (age === undefined && !isBlank(cell))
    row.remark('age', `${quoted(cell)} is not an age, so the dog does not age. ${AGE_HINT}`);
  return age;
}

function readBeast(row: RowCells, ruleset: Ruleset): Life['beast'] {
  const cell = row.text('beast');
  if (isBlank(cell) || ['dog', 'hound', 'canine', 'no', 'none'].includes(squashed(cell))) return undefined;
  const [, species, stock = cell] = /^(.+) \(as (.+)\)$/s.exec(cell) ?? [];
  const foe =
    stockFoeNamed(stock) ??
    statBlockSchema.safeParse(orRefusal(() => readFoes(cell, ruleset)).value?.[0]).data;
  if (!foe)
    row.remark('beast', `${quoted(cell)} is neither a stock foe nor a stat line, so it is read as a dog.`);
  return foe && beastFrom({ ...foe, name: species ?? foe.name }, wholeNumber(row, 'wildness', wildness));
}

export const readLife = (row: RowCells, ruleset: Ruleset): Life => ({
  sex: readSex(row),
  age: readAgeCell(row),
  beast: readBeast(row, ruleset),
});

/** "Owlbear" or "Griffon (as Owlbear)" for a stock foe's figures, and otherwise a stat line. */
function beastCell({ species, figures }: Beast, ruleset: Ruleset): string {
  const line = statLine(species, figures, ruleset);
  const stock = [stockFoeNamed(species) ?? [], ...stockFoes]
    .flat()
    .find((foe) => statLine(species, foe, ruleset) === line && foe.onHit === figures.onHit);
  return !stock ? line : stock.name === species ? species : `${species} (as ${stock.name})`;
}

export const lifeCells = ({ sex, age, beast }: Life, ruleset: Ruleset) => ({
  sex: sex ?? undefined,
  age: typeof age === 'number' ? exactAgeText(age) : undefined,
  beast: beast && beastCell(beast, ruleset),
  wildness: beast?.wildness,
});
