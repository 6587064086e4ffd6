// The words in which `secrecy.ts` classifies each field, and the two ways of applying them.
import { type Id } from './fields';

/** The players may see it. Only a plain value or a list of them can be classified so. */
export const shown = 'shown';
/** The players may see it and whatever it holds, now or later. It is meant for figures and tables of rules. */
export const allShown = 'all shown';

/** The ids of the creatures and bands whose figures the players know. Only a scene has any. */
export type Allies = ReadonlySet<Id>;

export interface Secret<Value, Row> {
  /** What the players get in its place. */
  standIn(row: Row): Value;
  unless?(row: Row, allies: Allies): boolean;
}

/** For a row, or the items of a list. The players get nothing at all of one that fails `shownIf`. */
export interface Classified<Row> {
  fields: { [Field in Key<Row>]: Rule<Value<Row, Field>, Row> };
  shownIf?(row: Row): boolean;
}

// These two look into each member of a union, such as the kinds of clock.
type Key<Row> = Row extends unknown ? keyof Row : never;
type Value<Row, Field> = Row extends unknown ? (Field extends keyof Row ? Row[Field] : never) : never;

type Plain = string | number | boolean | null | undefined;
type Item<Held> = Held extends readonly (infer Each)[] ? Each : Held;
type Rule<Held, Row> =
  | Secret<Held, Row>
  | ([Item<Held>] extends [Plain] ? typeof shown : typeof allShown | Classified<NonNullable<Item<Held>>>);

export const secret = <const Held, Row>(
  standIn: Held,
  unless?: Secret<Held, Row>['unless'],
): Secret<Held, Row> => ({
  standIn: () => standIn,
  unless,
});

type AnyRow = Record<string, unknown>;
type Guard = [field: string, rule: Secret<unknown, AnyRow> | Classified<AnyRow>];

const guards = new WeakMap<object, Guard[]>();

/** The fields that are, or may hold, a secret. */
export function guardsOf({ fields }: { fields: object }): Guard[] {
  if (!guards.has(fields))
    guards.set(
      fields,
      Object.entries(fields).filter(([, rule]) => typeof rule !== 'string'),
    );
  return guards.get(fields) as Guard[];
}

const isSame = (a: unknown, b: unknown) =>
  a === b ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => item === b[at]));

const NO_ALLIES: Allies = new Set();

/** A row with a stand-in for each secret. One that holds no secret is returned as it is. */
export function withoutSecrets<Row extends object>(
  classified: Classified<Row>,
  row: Row,
  allies = NO_ALLIES,
): Row {
  const original = row as AnyRow;
  let result = original;
  for (const [field, rule] of guardsOf(classified)) {
    const held = original[field];
    if (held === undefined) continue;
    let seen: unknown = held;
    if ('standIn' in rule) seen = rule.unless?.(original, allies) ? held : rule.standIn(original);
    else if (Array.isArray(held)) seen = shownRows(rule, held, allies);
    else if (held) seen = withoutSecrets(rule, held as AnyRow, allies);
    if (isSame(seen, held)) continue;
    if (result === original) result = { ...original };
    if (seen === undefined) delete result[field];
    else result[field] = seen;
  }
  return result as Row;
}

export const shownRows = <Row extends object>(
  classified: Classified<Row>,
  rows: readonly Row[],
  allies = NO_ALLIES,
): Row[] =>
  rows
    .filter((row) => classified.shownIf?.(row) ?? true)
    .map((row) => withoutSecrets(classified, row, allies));

/**
 * Their row, with our secrets. A field that is secret only at times is taken if it is public on both sides, unless
 * theirs is known to be `withheld`.
 */
export function withOurSecrets<Row extends object>(
  classified: Classified<Row>,
  ours: Row,
  theirs: Row,
  withheld = false,
): Row {
  const result = { ...theirs } as AnyRow;
  for (const [field, rule] of guardsOf(classified)) {
    if (!('standIn' in rule) || !(field in ours)) continue;
    const isPublic = [ours, theirs].every((row) => rule.unless?.(row as AnyRow, NO_ALLIES));
    if (withheld || !isPublic) result[field] = (ours as AnyRow)[field];
  }
  return result as Row;
}

/** Whether every field that is secret only at times holds its stand-in. */
export const holdsOnlyStandIns = <Row extends object>(classified: Classified<Row>, row: Row): boolean =>
  guardsOf(classified).every(
    ([field, rule]) =>
      !('standIn' in rule && rule.unless) ||
      JSON.stringify((row as AnyRow)[field]) === JSON.stringify(rule.standIn(row as AnyRow)),
  );

/** The stand-ins of a row that has no true values at all. */
export const allStandIns = <Row extends object>(classified: Classified<Row>): Partial<Row> =>
  Object.fromEntries(
    guardsOf(classified).flatMap(([field, rule]) => ('standIn' in rule ? [[field, rule.standIn({})]] : [])),
  ) as Partial<Row>;
