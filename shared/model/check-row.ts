import * as z from 'zod';
import { schemas, type Change } from './campaign';
import { checked } from './problems';

const compiled = new Map<Change['table'], z.ZodType>();

/** A schema is compiled when it is first needed, where the page's policy allows it. */
export function fastSchema(table: Change['table']): z.ZodType {
  if (!compiled.has(table))
    compiled.set(table, z.config().jitless ? schemas[table] : z.compile(schemas[table]));
  return compiled.get(table) as z.ZodType;
}

/** Refuses a row or part that does not fit its schema. */
export function checkRow(table: Change['table'], row: unknown): void {
  if (!z.validate(fastSchema(table), row)) checked(schemas[table], row);
}
