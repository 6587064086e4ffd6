import * as z from 'zod';
import { id, name } from './fields';

export const sceneSchema = z.object({ id, name });

export type Scene = z.infer<typeof sceneSchema>;
