import type * as z from 'zod';
import type { Audience } from '../audience';
import { faces, type Dice } from '../dice/notation';
import { rollDice, type Roller } from '../dice/roller';
import type { Campaign, PartName, Row, TableName } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Report } from '../model/journal';
import type { RuleId } from '../model/rule-ids';

/** What a command works with. Rows change in place, but only after `edit` has noted how they were. */
export interface Play extends Roller {
  readonly campaign: Campaign;
  /** The players can see the GM's screen, so nothing may stop or warn on account of a secret. */
  readonly secretsHidden: boolean;
  edit<Name extends TableName>(table: Name, id: Id): Row<Name>;
  editPart<Name extends PartName>(part: Name): Row<Name>;
  /** `make` is given the new row's id. */
  add<Name extends TableName>(table: Name, make: (id: Id) => Row<Name>): Row<Name>;
  remove(table: TableName, id: Id): void;
  /** An id for something kept inside a row, such as a lesson. */
  newId(): Id;
  log(report: Report): void;
  /** A choice of colour, such as a name: never asked of the GM and not journalled. */
  pick<Item>(items: readonly Item[]): Item;
  /** The app rolls every die of `work`, even with table dice: for secrets and for hordes. */
  byApp<Result>(work: () => Result): Result;
  /** The command runs on, but is taken back with a warning that names the rule unless the GM has read this message. */
  breakRule(rule: RuleId, message: string): void;
}

/** Enough to roll something up that is not yet in the campaign. */
export type Chance = Pick<Play, 'campaign' | 'roll' | 'pick'>;

/** Every command names itself for the undo button, and says who may read that. */
export interface Done {
  label: string;
  audience: Audience;
}

export interface Command<Input extends z.ZodType = z.ZodType, Result extends Done = Done> {
  input: Input;
  /** With table dice it asks the GM for each die, and its dice may be overruled afterwards. */
  tableDice?: true;

  run(play: Play, input: z.output<Input>): Result;
}

export const command = <Input extends z.ZodType, Result extends Done>(definition: Command<Input, Result>) =>
  definition;

export const editAll = <Name extends TableName>(play: Play, table: Name, ids: readonly Id[]): Row<Name>[] =>
  [...new Set(ids)].map((id) => play.edit(table, id));

/** Like `Object.assign`, but a field that was left undefined keeps its value. */
export function assignGiven<Target extends object>(target: Target, fields: Partial<Target>): void {
  Object.assign(
    target,
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  );
}

/** The most attacks, orders, checks or dogs for which one action asks the GM's dice. */
const HANDFUL = 6;

export const byAppIfMany = <Result>(
  table: Pick<Play, 'byApp'>,
  amount: number,
  work: () => Result,
): Result => (amount > HANDFUL ? table.byApp(work) : work());

/** The GM is asked for these dice only if they are a handful. */
export const rollHandful = (table: Roller & Pick<Play, 'byApp'>, dice: Dice, why: string): number =>
  dice.count > HANDFUL ? table.byApp(() => rollDice(table, dice, why)) : rollDice(table, dice, why);

/** For dice that are never asked of the GM and are not journalled. */
export const quietDice = ({ pick }: Pick<Play, 'pick'>): Roller => ({
  roll: (sides) => pick(faces(1, sides)),
});
