// Every id that a row holds, and what it names. Checking, renumbering and removing all go by this table.
import type { Note } from './calendar';
import type { Row, TableName } from './campaign';
import type { Clock } from './clock';
import type { Dog, Memory } from './dog';
import type { Id } from './fields';
import type { Lesson } from './lesson';
import type { Person } from './person';
import type { Band, Member, Scene } from './scene';
import type { Team } from './team';
import type { Work } from './work';

/** What an id inside a row names. */
export interface Reference {
  /** An `own` id belongs to something inside the row, such as a lesson. A `creature` is anyone in the scene. */
  to: 'people' | 'places' | 'dogs' | 'creature' | 'own';
  /** It stays when the row that it names is removed. */
  mayDangle?: true;
}

type Fields<Item> = Item extends unknown ? keyof Item : never;
type IdField<Item> = Exclude<Extract<Fields<Item>, `${string}Id` | `${string}Ids`>, 'skillId'>;
type Shape = Reference | { [field: string]: Shape };

/** A field that is named like an id does not compile until it is listed. */
type Listed<Item, Others extends Fields<Item> = never> = Record<IdField<Item> | Others, Shape>;

const own: Reference = { to: 'own' };
const person: Reference = { to: 'people' };
const formerPerson: Reference = { to: 'people', mayDangle: true };
const formerPlace: Reference = { to: 'places', mayDangle: true };
const creature: Reference = { to: 'creature', mayDangle: true };

const member: Listed<Member, 'id' | 'of' | 'target' | 'heldBy' | 'owner' | 'handler'> = {
  id: creature,
  of: { band: own },
  target: creature,
  heldBy: creature,
  owner: creature,
  handler: creature,
};

const references = {
  dogs: {
    masterId: person,
    alphaId: person,
    wardId: person,
    turnedOnIds: person,
    ownerIds: person,
    standing: person,
    placeIds: { to: 'places' },
    memories: { id: own } satisfies Listed<Memory, 'id'>,
    lessons: { id: own, trainerId: formerPerson } satisfies Listed<Lesson, 'id'>,
    clocks: {
      id: own,
      batch: own,
      workerId: formerPerson,
      personId: formerPerson,
      placeId: formerPlace,
    } satisfies Listed<Clock, 'id' | 'batch'>,
  } satisfies Listed<Dog, 'standing' | 'memories' | 'lessons' | 'clocks'>,
  teams: { handlerId: person, dogIds: { to: 'dogs' } } satisfies Listed<Team>,
  scenes: {
    placeId: formerPlace,
    bands: { id: own, commanderId: creature } satisfies Listed<Band, 'id'>,
    members: member,
    opening: member,
    work: {
      leadId: creature,
      ledById: creature,
      outIds: creature,
      runnerIds: creature,
      fight: { quarryId: creature },
    } satisfies Listed<Work, 'fight'>,
  } satisfies Listed<Scene, 'bands' | 'members' | 'opening' | 'work'>,
  markets: { stock: { id: own } } satisfies Listed<Row<'markets'>, 'stock'>,
  people: {} satisfies Listed<Person>,
  places: {} satisfies Listed<Row<'places'>>,
  notes: {} satisfies Listed<Note>,
} satisfies Record<TableName, Shape>;

const isReference = (shape: Shape): shape is Reference => typeof shape.to === 'string';

type Visit<Result> = (id: Id, reference: Reference) => Result;

function visited(value: unknown, shape: Shape, visit: Visit<unknown>): void {
  if (!value) return;
  if (Array.isArray(value)) for (const item of value) visited(item, shape, visit);
  else if (!isReference(shape))
    for (const field in shape)
      visited((value as Record<string, unknown>)[field], shape[field] as Shape, visit);
  else if (typeof value === 'number') visit(value, shape);
  else for (const id in value) visit(Number(id), shape);
}

function mapped(value: unknown, shape: Shape, map: Visit<Id | null>): unknown {
  if (!value) return value;
  if (Array.isArray(value)) return value.flatMap((item) => mapped(item, shape, map) ?? []);
  if (!isReference(shape)) {
    const copy: Record<string, unknown> = { ...value };
    for (const field in shape)
      if (field in copy) copy[field] = mapped(copy[field], shape[field] as Shape, map);
    return copy;
  }
  if (typeof value === 'number') return map(value, shape);
  const entries = Object.entries(value).map(([id, item]) => [map(Number(id), shape), item]);
  return Object.fromEntries(entries.filter(([id]) => id !== null));
}

/** Visits every id in a row but the row's own. */
export const eachReference = <Name extends TableName>(
  table: Name,
  row: Row<Name>,
  visit: Visit<unknown>,
): void => visited(row, references[table], visit);

/** A copy of a row with every id in it mapped, but for the row's own. Null empties a field, or leaves a list. */
export const mapReferences = <Name extends TableName>(
  table: Name,
  row: Row<Name>,
  map: Visit<Id | null>,
): Row<Name> => mapped(row, references[table], map) as Row<Name>;

/** All ids come from one counter, so one mapping serves for rows, lessons and clocks alike. */
export type Renumber = (id: Id) => Id;

export const renumbered = <Name extends TableName>(
  table: Name,
  row: Row<Name>,
  renumber: Renumber,
): Row<Name> => ({
  ...mapReferences(table, row, renumber),
  id: renumber(row.id),
});

/** Every id that these dogs and teams have or name. */
export function idsMentioned(dogs: Iterable<Dog>, teams: Iterable<Team>): Set<Id> {
  const ids = new Set<Id>();
  const note = (id: Id) => ids.add(id);
  for (const dog of dogs) {
    note(dog.id);
    eachReference('dogs', dog, note);
  }
  for (const team of teams) {
    note(team.id);
    eachReference('teams', team, note);
  }
  return ids;
}

/** The row without its ties to some other rows, or undefined if it has none. What may dangle is left. */
export function untied<Name extends TableName>(
  table: Name,
  row: Row<Name>,
  gone: ReadonlySet<Id>,
): Row<Name> | undefined {
  const isCut: Visit<boolean> = (id, { mayDangle }) => !mayDangle && gone.has(id);
  let tied = false;
  eachReference(table, row, (id, reference) => (tied ||= isCut(id, reference)));
  return tied ? mapReferences(table, row, (id, reference) => (isCut(id, reference) ? null : id)) : undefined;
}
