import * as z from 'zod';
import { day, id, name } from './fields';

export const calendarSchema = z.object({ name });

export const noteSchema = z.object({ id, day, text: name });

export type Calendar = z.infer<typeof calendarSchema>;
export type Note = z.infer<typeof noteSchema>;
