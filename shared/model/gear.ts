import * as z from 'zod';
import { between, gold, name } from './fields';

const bonus = between(-50, 50);

/** Something that a dog wears. A dog has its own copy, which outlives the item's place in the rules. */
export const gearSchema = z.object({
  name,
  price: gold,
  /** How much better it makes the AC. */
  armour: bonus,
  toHit: bonus,
  damage: bonus,
  saves: bonus,
  move: bonus,
  /** A dog wears one barding at a time. */
  barding: z.boolean(),
  noBite: z.boolean(),
});

export type Gear = z.infer<typeof gearSchema>;
