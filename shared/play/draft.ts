import type { Campaign, Change, PartName, Row, TableName } from '../model/campaign';
import type { Id } from '../model/fields';
import { applyChanges, jsonOf, rowOf } from './state';

/** Notes how each row stood before a command touched it, so that an action costs only what it changes. */
export class Draft {
  private readonly before = new Map<Id | PartName, Change>();

  constructor(readonly campaign: Campaign) {}

  edit = <Name extends TableName>(table: Name, id: Id): Row<Name> => {
    const row = rowOf(this.campaign, table, id);
    this.note(table, id);
    return row;
  };

  editPart = <Name extends PartName>(part: Name): Row<Name> => {
    this.note(part, 0);
    return this.campaign[part] as Row<Name>;
  };

  newId = (): Id => this.editPart('counters').nextId++;

  add = <Name extends TableName>(table: Name, make: (id: Id) => Row<Name>): Row<Name> => {
    const id = this.newId();
    const row = make(id);
    this.note(table, id);
    (this.campaign[table] as Map<Id, Row<Name>>).set(id, row);
    return row;
  };

  remove = (table: TableName, id: Id): void => {
    this.edit(table, id);
    (this.campaign[table] as Map<Id, unknown>).delete(id);
  };

  /** What really differs now, and the changes that take it back. */
  differences(): { changes: Change[]; inverse: Change[] } {
    const changes: Change[] = [];
    const inverse: Change[] = [];
    for (const old of this.before.values()) {
      const json = jsonOf(this.campaign, old.table, old.id);
      if (json === old.json) continue;
      changes.push({ ...old, json });
      inverse.push(old);
    }
    return { changes, inverse };
  }

  rollBack(): void {
    applyChanges(this.campaign, [...this.before.values()]);
  }

  private note(table: Change['table'], id: Id): void {
    const key = id || (table as PartName);
    if (!this.before.has(key)) this.before.set(key, { table, id, json: jsonOf(this.campaign, table, id) });
  }
}
