import { figuresSchema } from './stat-block';
import { effectsSchema } from './effect';
import * as z from 'zod';
import { between, hitPoints, id, name, text } from './fields';
import { handledRoles } from './vocabulary';

export const personSchema = z.object({
  id,
  /** Tells the same person from a namesake when files pass between campaigns. */
  uid: name,
  name,
  kind: z.enum(['character', 'hireling', 'npc']),
  /** Travels with the player characters. */
  party: z.boolean(),
  /** The players know this person's figures and dogs, in the party or not. */
  revealed: z.boolean(),
  dead: z.boolean(),
  charisma: between(1, 25),
  wisdom: between(1, 25),
  /** Typed by the GM in place of the Charisma table's figure. */
  loyaltyBonus: between(0, 1_000).nullable(),
  handles: z.array(z.enum(handledRoles)),
  animalTraining: z.boolean(),
  animalLore: z.boolean(),
  /** The nonweapon proficiency, which has nothing to do with being a handler. */
  animalHandling: z.boolean(),
  ...figuresSchema.shape,
  hp: hitPoints,
  wounds: between(0, 100_000),
  /** Those that outlast a fight. */
  effects: effectsSchema,
  notes: text,
});

export type Person = z.infer<typeof personSchema>;
