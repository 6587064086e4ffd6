import * as z from 'zod';
import { between, diceText, gold, name, role } from './fields';
import { gearSchema } from './gear';
import { settlementIds } from './vocabulary';

/** The ruleset's tables for schooling, fitting out and selling a dog. */
export const tradeTablesSchema = z.object({
  schooling: z.object({
    /** Skills, in the order that a dog of each role is taught them. */
    lists: z.record(role, z.array(name)),
    veteranSkills: between(0, 20),
    goldPerSlot: gold,
    goldPerAcquired: gold,
  }),
  gear: z.object({
    items: z.array(gearSchema).max(200),
    /** How much barding a war dog's AC already counts. */
    warCoat: between(0, 10),
  }),
  market: z.object({
    stock: z.record(z.enum(settlementIds), diceText),
    /** The range of each breed's price multiple. */
    leastMultiple: between(1, 100),
    mostMultiple: between(1, 100),
    flawOneIn: between(1, 100),
  }),
});

export type TradeTables = z.infer<typeof tradeTablesSchema>;
