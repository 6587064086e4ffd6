import * as z from 'zod';
import { id, name, role } from './fields';

export const teamSchema = z.object({
  id,
  name,
  role,
  handlerId: id.nullable(),
  /** In the GM's order: past the handler's limit, the last ones go without. */
  dogIds: z.array(id),
  /** Of a handler's teams, the highest draws on the limit first. */
  precedence: z.int(),
});

export type Team = z.infer<typeof teamSchema>;
