import type { DogDetails } from '../kennel/roll-dog';
import { maxHp } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { ageOf } from '../kennel/age';
import { personName } from '../play/state';
import { columns, headings, type Column } from './roster-columns';
import { detailCells, detailColumns } from './roster-details';
import { skillList } from './skill-list';

export type Cell = string | number;

/** What an empty cell would give anyway is left empty. */
function detailsOf(dog: Dog, campaign: Campaign): DogDetails {
  const { ruleset } = campaign;
  const hasInborn = (id: string) =>
    dog.skills.some(({ kind, skillId }) => kind === 'inborn' && skillId === id);
  return {
    status: dog.status === 'active' ? undefined : dog.status,
    hands: dog.hands,
    sex: dog.sex,
    age: ageOf(dog, campaign),
    beast: dog.beast,
    build: dog.build,
    gear: dog.gear,
    temperament: dog.temperament,
    overrides: dog.overrides,
    duty: dog.duty === 'none' ? undefined : dog.duty,
    shipping: dog.shipping || undefined,
    quarry: dog.quarry || dog.role === 'hunting' ? dog.quarry : undefined,
    lacks: ruleset.types[dog.type].bornWith.filter((skillId) => !hasInborn(skillId)),
  };
}

function cellsOf(campaign: Campaign, dog: Dog): Partial<Record<Column, Cell>> {
  const { ruleset } = campaign;
  const { name, type, breed, role, description, notes } = dog;
  return Object.assign(detailCells(detailsOf(dog, campaign), ruleset), dog.traits, {
    name,
    type,
    breed,
    role,
    description,
    notes,
    master: personName(campaign, dog.masterId),
    hp: maxHp(dog, ruleset),
    skills: skillList(dog.skills, ruleset),
  });
}

/** A row of headings and a row for each dog. A detail that no dog has gets no column, and nor do Notes without secrets. */
export function rosterCells(campaign: Campaign, dogs: readonly Dog[], secrets: boolean): Cell[][] {
  const rows = dogs.map((dog) => cellsOf(campaign, dog));
  const isNeeded = (column: Column) =>
    !detailColumns.includes(column) || rows.some((cells) => cells[column] !== undefined);
  const shown = columns.filter((column) => (secrets || column !== 'notes') && isNeeded(column));
  return [
    shown.map((column) => headings[column][0]),
    ...rows.map((cells) => shown.map((column) => cells[column] ?? '')),
  ];
}
