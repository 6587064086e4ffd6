import type { Campaign, Change } from '@houndmaster/rules/model/campaign';
import { partNames, tableNames } from '@houndmaster/rules/model/vocabulary';
import { applyChanges, isPart } from '@houndmaster/rules/play/state';

const names = [...partNames, ...tableNames];

/** A campaign whose tables and parts are each read through a function. */
const readThrough = (get: (name: keyof Campaign) => unknown): Campaign =>
  Object.defineProperties(
    {},
    Object.fromEntries(names.map((name) => [name, { enumerable: true, get: () => get(name) }])),
  ) as Campaign;

class Cell {
  value = $state.raw<unknown>();
}

/** A campaign in which each table and part is reactive on its own. A row is replaced, never changed. */
export class CampaignCells {
  private readonly cells = Object.fromEntries(names.map((name) => [name, new Cell()])) as Record<
    keyof Campaign,
    Cell
  >;
  readonly whole = readThrough((name) => this.cells[name].value);

  replace(next: Partial<Campaign>): void {
    for (const [name, value] of Object.entries(next)) this.cells[name as keyof Campaign].value = value;
  }

  /** The tables and parts that these changes would give, for `replace`. */
  after(changes: Change[]): Partial<Campaign> {
    const { whole } = this;
    const changed = new Set(changes.map(({ table }) => table));
    const next = Object.fromEntries(
      Array.from(changed, (name) => [
        name,
        isPart(name) ? whole[name] : new Map<number, unknown>(whole[name]),
      ]),
    );
    applyChanges(next as unknown as Campaign, changes);
    return next;
  }
}

/** Whichever campaign `current` gives. A table wakes its readers only when it is itself another. */
export function following(current: () => Campaign): Campaign {
  const source = $derived(current());
  const tables = new Map(
    names.map((name) => {
      const value = $derived(source[name]);
      return [name, () => value];
    }),
  );
  return readThrough((name) => tables.get(name)?.());
}
