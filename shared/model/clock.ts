import * as z from 'zod';
import { id } from './fields';

export const clockSchema = z.object({ id });

export type Clock = z.infer<typeof clockSchema>;
