import { typeOfBreed } from '../kennel/breeds';
import type { DogDetails, DogSpec } from '../kennel/roll-dog';
import { hitPoints, score } from '../model/fields';
import type { Ruleset } from '../model/ruleset';
import { roleIds, traitIds, typeIds, type DogType, type Role, type Traits } from '../model/vocabulary';
import { folded } from '../words';
import { isBlank, quoted, useOneOf, wholeNumber, type RowCells } from './roster-cells';
import { squashed } from './roster-columns';
import { readDetails } from './roster-details';
import { skillListReader } from './skill-list';

/** A dog as a roster gives it. Traits and hit points that it leaves out are rolled on import. */
export type RosterDog = Required<
  Omit<
    DogSpec,
    'hp' | 'rolls' | 'hitDice' | 'masterId' | 'handlerId' | 'bought' | 'revealed' | keyof DogDetails
  >
> &
  DogDetails & {
    hp?: number;
    /** A name, or empty for none. */
    master: string;
  };

const MOST_SKILLS = 100;

const wordsFor = <Id extends string>(ids: readonly Id[], others: Record<string, Id>) =>
  new Map<string, Id>([...ids.map((id) => [id, id] as const), ...Object.entries(others)]);

const types = wordsFor<DogType>(typeIds, { tracker: 'tracking', hunter: 'hunting', mutt: 'mongrel' });
export const roleWords = wordsFor<Role>(roleIds, {
  norole: 'none',
  hunter: 'hunting',
  watch: 'guard',
  sledge: 'sled',
});

/** "War Dogs" and "war type" are both "war". */
export const bareWord = (cell: string) => squashed(cell).replace(/(dog|type)?s?$/, '');

function choice<Id extends string>(row: RowCells, column: 'type' | 'role', words: Map<string, Id>) {
  const cell = row.text(column);
  if (isBlank(cell)) return undefined;
  const chosen = words.get(bareWord(cell));
  if (!chosen)
    row.problem(column, `${quoted(cell)} is not a ${column}. ${useOneOf([...new Set(words.values())])}`);
  return chosen;
}

/** Makes a reader of rows under these rules. What it returns is of use only if it named no problem. */
export function rowReader(ruleset: Ruleset): (row: RowCells) => RosterDog {
  const readSkills = skillListReader(ruleset);
  const breeds = new Map(
    Object.values(ruleset.types)
      .flatMap(({ breeds }) => breeds)
      .map((breed) => [folded(breed.name), { ...breed, type: typeOfBreed(breed.name, ruleset) }]),
  );

  function breeding(row: RowCells): { type: DogType; breed: string } {
    const typed = isBlank(row.text('breed')) ? '' : row.text('breed');
    const breedAsType = typed ? undefined : breeds.get(folded(row.text('type')));
    const known = breedAsType ?? breeds.get(folded(typed));
    const given = breedAsType ? undefined : choice(row, 'type', types);
    const type = given ?? known?.type ?? 'mongrel';
    if (known?.barred) row.remark('breed', `${known.name} is barred in this campaign. It is kept.`);
    if (known && known.type !== type)
      row.remark('breed', `${known.name} is a ${known.type} breed, but the row’s type, ${type}, is kept.`);
    if (typed && !known && !given && types.get(bareWord(typed)) !== 'mongrel')
      row.remark('breed', `${quoted(typed)} is not a breed in the rules, so its type is mongrel.`);
    return { type, breed: known?.name ?? typed };
  }

  function skillsOf(row: RowCells): RosterDog['skills'] {
    const cell = row.text('skills');
    const skills = isBlank(cell) || /^none$/i.test(cell) ? [] : readSkills(cell);
    if (skills.length > MOST_SKILLS) row.problem('skills', `A row gives at most ${MOST_SKILLS} skills.`);
    for (const { skillId, detail } of skills.slice(0, MOST_SKILLS)) {
      if (skillId === null)
        row.remark('skills', `${quoted(detail)} is not a skill in the rules. It is kept as the dog’s own.`);
    }
    return skills;
  }

  return (row) => {
    const name = row.text('name');
    if (!name) row.problem('name', 'A dog needs a name.');
    const { type, breed } = breeding(row);
    const role = choice(row, 'role', roleWords) ?? ruleset.types[type].suggestedRole;
    const master = row.text('master');
    const traits: Partial<Traits> = {};
    for (const trait of traitIds) traits[trait] = wholeNumber(row, trait, score);
    const hp = wholeNumber(row, 'hp', hitPoints);
    const details = readDetails(row, readSkills, ruleset);
    const typedHp = details.overrides?.hp;
    if (hp && typedHp && hp !== typedHp)
      row.problem('typedHp', `It is ${typedHp}, but HP is ${hp}. Make them agree, or empty one.`);
    return {
      name,
      type,
      breed,
      role,
      master: isBlank(master) || /^none$/i.test(master) ? '' : master,
      traits,
      hp,
      skills: skillsOf(row),
      description: row.text('description'),
      notes: row.text('notes'),
      ...details,
    };
  };
}
