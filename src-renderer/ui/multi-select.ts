export type Key = string | number;

/** The rows of a list from which several things may be chosen. */
export interface Listing<Item, Id> {
  items: Item[];
  keyOf(item: Item): Key;
  /** What a row stands for: one thing, or several. */
  idsOf(item: Item): Id[];
  /** A heading stands for the rows under it, so a run of rows passes over it. */
  isHeading(item: Item): boolean;
}

export interface Selection<Id> {
  ids: Id[];
  /** The row that the arrows move from, and that Space ticks. */
  cursor?: Key;
  /** The last run chosen with Shift. It keeps its start for as long as the cursor is at its end. */
  run?: { from: Key; to: Key };
}

export type Gesture = 'move' | 'only' | 'toggle' | 'run' | 'addRun';

export interface Press {
  by: 'arrow' | 'click' | 'tick';
  shift?: boolean;
  /** Ctrl, or Command on a Mac. */
  mod?: boolean;
}

/** A `checklist` behaves as if Ctrl were always held, so that a stray click cannot clear it. */
export function gestureOf({ by, shift, mod }: Press, checklist = false): Gesture {
  const keeping = checklist || mod || by === 'tick';
  if (shift) return keeping ? 'addRun' : 'run';
  if (!keeping) return 'only';
  return by === 'arrow' ? 'move' : 'toggle';
}

export const including = <Id>(ids: Id[], more: Id[]): Id[] => [...new Set([...ids, ...more])];

export function excluding<Id>(ids: Id[], unwanted: Id[]): Id[] {
  const dropped = new Set(unwanted);
  return ids.filter((id) => !dropped.has(id));
}

export const listedIds = <Item, Id>({ items, idsOf, isHeading }: Listing<Item, Id>): Id[] =>
  items.filter((item) => !isHeading(item)).flatMap(idsOf);

/** The selection after a gesture on one row. Where nothing is chosen or dropped, `ids` is the same array. */
export function select<Item, Id>(
  listing: Listing<Item, Id>,
  { ids, cursor, run }: Selection<Id>,
  item: Item,
  gesture: Gesture,
): Selection<Id> {
  const { items, keyOf, idsOf } = listing;
  const to = keyOf(item);
  if (gesture === 'move') return { ids, cursor: to };
  if (gesture === 'only') return { ids: idsOf(item), cursor: to };
  if (gesture === 'toggle') {
    const added = including(ids, idsOf(item));
    return { ids: added.length > ids.length ? added : excluding(ids, idsOf(item)), cursor: to };
  }

  const kept = gesture === 'addRun' ? ids : [];
  const from = run && run.to === cursor ? run.from : cursor;
  const start = items.findIndex((other) => keyOf(other) === from);
  if (from === undefined || start < 0) return { ids: including(kept, idsOf(item)), cursor: to };
  const end = items.indexOf(item);
  const between = items.slice(Math.min(start, end), Math.max(start, end) + 1);
  return { ids: including(kept, listedIds({ ...listing, items: between })), cursor: to, run: { from, to } };
}
