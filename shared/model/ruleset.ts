import { buildIds } from './builds';
import { fightTablesSchema } from './fight-tables';
import * as z from 'zod';
import { armourClass, between, diceText, gold, name, perTrait, role, text, thac0 } from './fields';
import { tradeTablesSchema } from './trade-tables';
import { workTablesSchema } from './work-tables';
import { complexityIds, mannerIds, reactionIds, traitIds, typeIds } from './vocabulary';
import { lifeTablesSchema } from './life';

const houseRulesSchema = z.object({
  edition: z.enum(['2e', '1e']),
  ascendingAc: z.boolean(),
  damageTrait: z.enum(['aggressiveness', 'strength']),
  nerveRoll: z.enum(['trait', '2d10', '2d6']),
  generousGame: z.boolean(),
  dicePerDog: z.boolean(),
  deathsDoor: z.boolean(),
  weekDays: between(1, 100),
  monthDays: between(1, 400),
  purebredMultiple: between(2, 10),
});

const typeSchema = z.object({
  shortest: between(1, 20),
  tallest: between(1, 20),
  bonus: perTrait(between(-5, 5)),
  bornWith: z.array(name),
  suggestedRole: role,
  /** A breed with no `build` is drawn as its name suggests. */
  breeds: z.array(z.object({ name, barred: z.boolean(), build: z.enum(buildIds).optional() })),
});

const roleSchema = z.object({
  size: z.enum(['S', 'M', 'L']),
  ac: armourClass,
  thac0,
  hitDice: between(1, 20),
  hitBonus: between(-10, 50),
  move: between(0, 100),
  morale: between(1, 20),
  bite: diceText,
  dogsPerHandler: between(0, 1_000),
  price: gold,
});

const modifierSchema = z.object({
  /** The Intelligence multiple on training time, in eighths. */
  trainingEighths: between(1, 80),
  toHit: between(-10, 10),
  damage: between(-10, 10),
  ac: between(-10, 10),
  hp: between(-10, 10),
});

export const skillSchema = z.object({
  id: name,
  name,
  slots: between(0, 10),
  complexity: z.enum(complexityIds),
  needs: z.array(name),
  effect: text,
  check: z.enum(traitIds).nullable(),
  repeatable: z.boolean(),
  /** Known to be in the companion rules, though the figures are ours. */
  inArticle: z.boolean(),
});

const complexitySchema = z.object({
  baseTime: diceText,
  unit: z.enum(['days', 'weeks']),
  load: between(1, 4),
});

/** A run of d6 faces, first and last; null where no die is rolled. */
const faceRun = z.tuple([between(1, 6), between(1, 6)]).nullable();
/** Null where that commander can give no order. */
const orderSchema = z.object({ obeys: faceRun, wrong: faceRun }).nullable();

export const rulesetSchema = z.object({
  house: houseRulesSchema,
  types: z.record(z.enum(typeIds), typeSchema),
  roles: z.record(role, roleSchema),
  /** For scores 1 to 10. */
  modifiers: z.array(modifierSchema).length(10),
  /** Extra dogs for Charisma 1 to 25. */
  loyaltyBonus: z.array(between(0, 1_000)).length(25),
  /** By the newcomer's manner: the highest 2d10 total that gives each reaction, rising. */
  reactions: z.record(
    z.enum(mannerIds),
    z.array(z.object({ upTo: between(2, 20), reaction: z.enum(reactionIds) })).min(1),
  ),
  complexities: z.record(z.enum(complexityIds), complexitySchema),
  skills: z.array(skillSchema).max(1_000),
  orders: z.record(role, z.object({ handler: orderSchema, owner: orderSchema })),
  ...fightTablesSchema.shape,
  ...tradeTablesSchema.shape,
  ...workTablesSchema.shape,
  ...lifeTablesSchema.shape,
});

export type Ruleset = z.infer<typeof rulesetSchema>;
export type HouseRules = Ruleset['house'];
export type Skill = z.infer<typeof skillSchema>;
export type Modifiers = z.infer<typeof modifierSchema>;
