import * as z from 'zod';
import { id, name } from './fields';

export const placeSchema = z.object({ id, name });
