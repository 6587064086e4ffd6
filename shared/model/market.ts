import * as z from 'zod';
import { limits } from '../limits';
import { dogSchema, type Dog } from './dog';
import { day, id, name } from './fields';

const hasNoTies = (dog: Dog) =>
  [dog.masterId, dog.alphaId, dog.wardId].every((personId) => personId === null) &&
  [dog.ownerIds, dog.placeIds, dog.lessons, dog.clocks, dog.memories, Object.keys(dog.standing)].every(
    ({ length }) => !length,
  );

/** A seller's stock. Its dogs are kept apart from the kennel's, so that nothing else meets them until they are bought. */
export const marketSchema = z.object({
  id,
  name,
  day,
  /** The players have come to it. */
  revealed: z.boolean(),
  stock: z
    .array(dogSchema.refine(hasNoTies, 'a dog for sale has no master, lessons or memories'))
    .max(limits.listed),
});

export type Market = z.infer<typeof marketSchema>;
