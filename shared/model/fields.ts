import * as z from 'zod';
import { parseDice } from '../dice/notation';
import { limits } from '../limits';
import { figure } from '../words';
import { roleIds } from './vocabulary';

/** Rows of every table draw their ids from one rising counter per campaign. */
export const id = z.int().positive();
export type Id = number;

/** Far past anything that play reaches, and near enough for dates to be exact. */
const FURTHEST_DAY = 1e13;
const tooFar = 'that date is out of any calendar’s reach';

/** Game time: whole days since the campaign began. */
export const day = z.int().min(-FURTHEST_DAY, tooFar).max(FURTHEST_DAY, tooFar);

const tooLong = `a text holds at most ${figure(limits.text)} characters`;
export const text = z.string().max(limits.text, tooLong);
export const name = z.string().trim().min(1, 'a name is needed').max(limits.text, tooLong);

export const between = (least: number, most: number) => {
  const error = `must be a whole number from ${figure(least)} to ${figure(most)}`;
  return z.int(error).min(least, error).max(most, error);
};

export const role = z.enum(roleIds);
export const score = between(1, 10);
export const armourClass = between(-20, 30);
export const thac0 = between(-20, 40);
export const hitPoints = between(1, 10_000);
export const gold = between(0, 1_000_000);

export const diceText = text.check((context) => {
  try {
    parseDice(context.value);
  } catch (error) {
    context.issues.push({ code: 'custom', input: context.value, message: (error as Error).message });
  }
});

export const perTrait = <Value extends z.ZodType>(value: Value) =>
  z.object({ intelligence: value, loyalty: value, aggressiveness: value, strength: value });

export const ids = z.array(id).min(1, 'choose at least one');
