import { groupedBy } from '@houndmaster/rules/grouped';
import { type Ruleset } from '@houndmaster/rules/model/ruleset';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { breedLabel } from '@houndmaster/rules/kennel/breeds';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Person } from '@houndmaster/rules/model/person';
import { roleIds, roleNames, type Trait } from '@houndmaster/rules/model/vocabulary';
import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
import { folded } from '@houndmaster/rules/words';
import { indexes } from '../app/indexes.svelte';
import { campaign } from '../app/state.svelte';
import { rowsOf, type Named, type Row } from './rows';

/** Works a value out once for each version of a row. */
function perRow<Stored extends object, Value>(make: (row: Stored) => Value): (row: Stored) => Value {
  const cache = new WeakMap<Stored, Value>();
  return (row) => cache.get(row) ?? (cache.set(row, make(row)).get(row) as Value);
}

export const foldedName = perRow(({ name }: { name: string }) => folded(name));

/** "Rex 2" sorts before "Rex 10". */
const sortName = perRow((row: { name: string }) =>
  foldedName(row).replace(/\d+/g, (digits) => digits.padStart(8, '0')),
);

export function byName(a: Named, b: Named): number {
  const [first, second] = [sortName(a), sortName(b)];
  return first < second ? -1 : first > second ? 1 : a.id - b.id;
}

/** It names the dog's skills, so it is worked out afresh when the rules change. */
const searchTextUnder = perRow((ruleset: Ruleset) =>
  perRow((dog: Dog) =>
    folded(
      [
        dog.name,
        breedLabel(dog),
        dog.type,
        roleNames[dog.role],
        dog.status === 'active' ? '' : dog.status,
        ...dog.skills.map((known) => skillLabel(known, ruleset)),
      ].join(' '),
    ),
  ),
);

const termsOf = (query: string) => folded(query).split(' ').filter(Boolean);

/** Those that have every word of the query in their name. */
export const searchNames = <Member extends Named>(members: Member[], query: string): Member[] =>
  termsOf(query).reduce((found, term) => found.filter((one) => foldedName(one).includes(term)), members);

const idsNamed = (table: ReadonlyMap<Id, Named>, term: string) =>
  new Set<Id | null | undefined>(searchNames([...table.values()], term).map(({ id }) => id));

/** Dogs that have every word of the query in their name, breed, role, skills or master, or if asked their team. */
export function searchDogs(dogs: Dog[], query: string, { teamsToo = false } = {}): Dog[] {
  const searchText = searchTextUnder(campaign.ruleset);
  const teamOf = teamsToo ? indexes.teamOf : undefined;
  return termsOf(query).reduce((found, term) => {
    const masters = idsNamed(campaign.people, term);
    const teams = teamOf && idsNamed(campaign.teams, term);
    return found.filter(
      (dog) =>
        masters.has(dog.masterId) || searchText(dog).includes(term) || teams?.has(teamOf?.get(dog.id)?.id),
    );
  }, dogs);
}

export type SortKey = 'name' | 'newest' | 'role' | 'hp' | Trait;

function rank(dog: Dog, sortBy: Exclude<SortKey, 'name'>): number {
  if (sortBy === 'newest') return -dog.id;
  if (sortBy === 'role') return roleIds.indexOf(dog.role);
  return sortBy === 'hp' ? dog.wounds - maxHp(dog, campaign.ruleset) : -dog.traits[sortBy];
}

/** Starts from its last result. After most edits, only the changed dogs' neighbours need be compared. */
export function dogSorter(): (dogs: ReadonlyMap<Id, Dog>, sortBy: SortKey) => Dog[] {
  let last: { sorted: Dog[]; dogs: ReadonlyMap<Id, Dog>; sortBy?: SortKey; ruleset?: Ruleset } = {
    sorted: [],
    dogs: new Map(),
  };
  return (dogs, sortBy) => {
    const { ruleset } = campaign;
    const compare =
      sortBy === 'name' ? byName : (a: Dog, b: Dog) => rank(a, sortBy) - rank(b, sortBy) || byName(a, b);
    const sorted: Dog[] = [];
    const changed: number[] = [];
    for (const old of last.sorted) {
      const dog = dogs.get(old.id);
      if (dog && dog !== old) changed.push(sorted.length);
      if (dog) sorted.push(dog);
    }
    if (sorted.length < dogs.size)
      for (const dog of dogs.values()) if (!last.dogs.has(dog.id)) changed.push(sorted.push(dog) - 1);
    const follows = (place: number) => {
      const [before, dog] = [sorted[place - 1], sorted[place]];
      return !before || !dog || compare(before, dog) < 0;
    };
    const isSameOrder = sortBy === last.sortBy && ruleset === last.ruleset;
    if (!isSameOrder || !changed.every((place) => follows(place) && follows(place + 1))) sorted.sort(compare);
    last = { sorted, dogs, sortBy, ruleset };
    return sorted;
  };
}

/** Headings and dogs in one list. Dogs that `groupOf` has no group for come last, under `rest`. */
export function groupedRows(dogs: Dog[], groupOf: (dog: Dog) => Named | undefined, rest: string): Row<Dog>[] {
  const groups = groupedBy(dogs, (dog) => (dog.status === 'active' ? (groupOf(dog) ?? 'rest') : 'gone'));
  const named = [...groups]
    .filter((entry): entry is [Named, Dog[]] => typeof entry[0] !== 'string')
    .sort(([a], [b]) => byName(a, b))
    .map(([{ id, name }, members]) => ({ key: `group-${id}`, name, members }));
  return rowsOf([
    ...named,
    { key: 'rest', name: rest, members: groups.get('rest') ?? [] },
    { key: 'gone', name: 'Dead, deserted or sold', members: groups.get('gone') ?? [] },
  ]);
}

export function byTeam(dogs: Dog[]): Row<Dog>[] {
  const { teamOf } = indexes;
  return groupedRows(dogs, ({ id }) => teamOf.get(id), 'In no team');
}

/** The people that match a query, and then the dogs that do, by team. */
export const peopleAndDogs = (people: Person[], dogs: Dog[], query: string): Row<Person | Dog>[] => [
  ...rowsOf([{ key: 'people', name: 'People', members: searchNames(people, query) }]),
  ...byTeam(searchDogs(dogs, query, { teamsToo: true })),
];

export const livingPeople = (): Person[] =>
  [...campaign.people.values()].filter(({ dead }) => !dead).sort(byName);

export const dogsInPlayByName = (): Dog[] => activeDogs(campaign).sort(byName);
