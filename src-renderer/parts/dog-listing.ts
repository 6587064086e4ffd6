import { breedLabel } from '@houndmaster/rules/kennel/breeds';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import { roleIds, roleNames, type Trait } from '@houndmaster/rules/model/vocabulary';
import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
import { folded } from '@houndmaster/rules/words';
import { campaign } from '../app/state.svelte';

/** Works a value out once for each version of a row. */
function perRow<Row extends object, Value>(make: (row: Row) => Value): (row: Row) => Value {
  const cache = new WeakMap<Row, Value>();
  return (row) => cache.get(row) ?? (cache.set(row, make(row)).get(row) as Value);
}

const foldedName = perRow(({ name }: { name: string }) => folded(name));

/** "Rex 2" sorts before "Rex 10". */
const sortName = perRow((row: { name: string }) =>
  foldedName(row).replace(/\d+/g, (digits) => digits.padStart(8, '0')),
);

export function byName(a: { id: Id; name: string }, b: { id: Id; name: string }): number {
  const [first, second] = [sortName(a), sortName(b)];
  return first < second ? -1 : first > second ? 1 : a.id - b.id;
}

const searchText = perRow((dog: Dog) =>
  folded(
    [
      dog.name,
      breedLabel(dog),
      dog.type,
      roleNames[dog.role],
      dog.status === 'active' ? '' : dog.status,
      ...dog.skills.map((known) => skillLabel(known, campaign.ruleset)),
    ].join(' '),
  ),
);

/** Dogs that have every word of the query in their name or, unless `namesOnly`, their breed, role, skills or master. */
export function searchDogs(dogs: Dog[], query: string, namesOnly = false): Dog[] {
  return folded(query)
    .split(' ')
    .filter(Boolean)
    .reduce((found, term) => {
      if (namesOnly) return found.filter((dog) => foldedName(dog).includes(term));
      const masters = new Set<Id | null>(
        [...campaign.people.values()]
          .filter((person) => foldedName(person).includes(term))
          .map(({ id }) => id),
      );
      return found.filter((dog) => masters.has(dog.masterId) || searchText(dog).includes(term));
    }, dogs);
}

export type SortKey = 'name' | 'newest' | 'role' | 'hp' | Trait;

function rank(dog: Dog, sortBy: Exclude<SortKey, 'name'>): number {
  if (sortBy === 'newest') return -dog.id;
  if (sortBy === 'role') return roleIds.indexOf(dog.role);
  return sortBy === 'hp' ? dog.wounds - maxHp(dog, campaign.ruleset) : -dog.traits[sortBy];
}

/** Sorts starting from its last result, which after one edit is all but sorted already. */
export function dogSorter(): (dogs: ReadonlyMap<Id, Dog>, sortBy: SortKey) => Dog[] {
  let last: Dog[] = [];
  let lastDogs: ReadonlyMap<Id, Dog> = new Map();
  return (dogs, sortBy) => {
    const next: Dog[] = [];
    for (const { id } of last) if (dogs.has(id)) next.push(dogs.get(id) as Dog);
    if (next.length < dogs.size) for (const dog of dogs.values()) if (!lastDogs.has(dog.id)) next.push(dog);
    lastDogs = dogs;
    return (last = next.sort(
      sortBy === 'name' ? byName : (a, b) => rank(a, sortBy) - rank(b, sortBy) || byName(a, b),
    ));
  };
}

export interface Group {
  key: string;
  name: string;
  dogs: Dog[];
}

export const isDog = (row: Group | Dog): row is Dog => 'uid' in row;

export const rowKey = (row: Group | Dog): Id | string => (isDog(row) ? row.id : row.key);

export const idsAmong = (rows: (Group | Dog)[]): Id[] => rows.filter(isDog).map(({ id }) => id);

/** Headings and dogs in one list. Dogs that `groupOf` has no group for come last, under `rest`. */
export function groupedRows(
  dogs: Dog[],
  groupOf: (dog: Dog) => { id: Id; name: string } | undefined,
  rest: string,
): (Group | Dog)[] {
  const groups = new Map<{ id: Id; name: string }, Dog[]>();
  const others: Dog[] = [];
  const gone: Dog[] = [];
  for (const dog of dogs) {
    const group = groupOf(dog);
    if (dog.status !== 'active') gone.push(dog);
    else if (!group) others.push(dog);
    else if (!groups.get(group)?.push(dog)) groups.set(group, [dog]);
  }
  const named = [...groups]
    .sort(([a], [b]) => byName(a, b))
    .map(([{ id, name }, dogs]) => ({ key: `group-${id}`, name, dogs }));
  const rows: (Group | Dog)[] = [];
  for (const group of [
    ...named,
    { key: 'rest', name: rest, dogs: others },
    { key: 'gone', name: 'Dead, deserted or sold', dogs: gone },
  ]) {
    if (group.dogs.length) rows.push(group);
    for (const dog of group.dogs) rows.push(dog);
  }
  return rows;
}
