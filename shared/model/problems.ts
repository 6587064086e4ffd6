import type * as z from 'zod';
import { refuse } from '../refusal';
import { capitalised } from '../words';

/** Only the first fault is told, and listing those of a million bad rows would take minutes. zod's types omit the option. */
const FIRST_FAULT_ONLY = { abortEarly: true } as object;

/** The one door from unchecked input to a valid value. A refusal names the field and what is wrong with it. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  place = fieldName,
): z.output<Schema> {
  const result = schema.safeParse(input, FIRST_FAULT_ONLY);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  return refuse(capitalised([place(path), message].filter(Boolean).join(': ')).replace(/\.?$/, '.'));
}

const spelled: Record<string, string> = { ac: 'AC', thac0: 'THAC0', hp: 'hit points', to: 'name' };

function fieldName(path: PropertyKey[]): string {
  const field = path.findLast((key) => typeof key === 'string') ?? '';
  return spelled[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
