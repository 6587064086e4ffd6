import { effectsSchema } from './effect';
import * as z from 'zod';
import { buildIds } from './builds';
import { clockSchema } from './clock';
import {
  armourClass,
  between,
  day,
  diceText,
  gold,
  hitPoints,
  id,
  name,
  perTrait,
  role,
  score,
  text,
  thac0,
} from './fields';
import { gearSchema } from './gear';
import { lessonSchema } from './lesson';
import { dogStatuses, dutyIds, MOST_GEAR, sexIds, stageIds, standingIds, typeIds } from './vocabulary';
import { beastSchema, litterSchema, pedigreeSchema } from './life';

export const knownSkillSchema = z.object({
  /** A skill of the ruleset, or null for one that is the dog's own. */
  skillId: text.nullable(),
  /** Which trick or scent; for the dog's own skill, its name. */
  detail: text,
  kind: z.enum(['inborn', 'initial', 'acquired']),
  /** What it cost when it was learned, so that a later change of the rules leaves it be. */
  slots: between(0, 10),
});

export const memorySchema = z.object({ id, day, text: name, tags: z.array(name), public: z.boolean() });

export const overridesSchema = z
  .object({
    ac: armourClass,
    thac0,
    hp: hitPoints,
    move: between(0, 100),
    morale: between(1, 20),
    damage: diceText,
    price: gold,
  })
  .partial();

/** The checksum of a picture, which is stored apart from the rows. */
export const portraitKey = z.string().regex(/^[0-9a-f]{12}$/);

export const dogSchema = z.object({
  id,
  /** Tells the same dog from a namesake when files pass between campaigns. */
  uid: name,
  name,
  /** The players know it, whoever its master is. */
  revealed: z.boolean(),
  status: z.enum(dogStatuses),
  statusDay: day,
  type: z.enum(typeIds),
  breed: text,
  role,
  hands: between(1, 20),
  quarry: text,
  /** Travel or shipping for an exotic breed, in gp. */
  shipping: gold,
  /** The d10s before the type's bonus. A typed score may need one below 1. */
  rolls: perTrait(between(-9, 20)),
  traits: perTrait(score),
  hitDice: z.array(between(1, 100)).max(20),
  wounds: between(0, 100_000),
  /** Those that outlast a fight. */
  effects: effectsSchema,
  overrides: overridesSchema,
  description: text,
  temperament: text,
  /** The outline that the GM has chosen in place of its breed's. */
  build: z.enum(buildIds).optional(),
  portrait: portraitKey.optional(),
  gear: z.array(gearSchema).max(MOST_GEAR, `a dog wears at most ${MOST_GEAR} things`),

  sex: z.enum(sexIds).optional(),
  /** With no birthday it does not age, and has no stage. */
  born: day.optional(),
  stage: z.enum(stageIds).optional(),
  /** The years that it lives past the start of old age. A dog from a player's file gets them when time next passes. */
  span: between(0, 1000).optional(),
  pedigree: pedigreeSchema.optional(),
  litter: litterSchema.optional(),
  lastLitter: day.optional(),
  beast: beastSchema.optional(),
  /** Trainers on whom it has turned, until the GM applies or waives the attack. */
  turnedOnIds: z.array(id).optional(),

  skills: z.array(knownSkillSchema),
  /** Leftover slots were given up to open acquired skills. */
  slotsForfeited: z.boolean(),
  lessons: z.array(lessonSchema),
  duty: z.enum(dutyIds),
  /** Whom it protects on that duty. */
  wardId: id.nullable(),

  /** Bought in play, so a master named on the sheet has still to win it over. */
  bought: z.boolean(),
  masterId: id.nullable(),
  alphaId: id.nullable(),
  /** People and places it is acclimated to. */
  ownerIds: z.array(id),
  placeIds: z.array(id),
  /** By person id; someone left out has not been met. */
  standing: z.record(z.string().regex(/^\d+$/), z.enum(standingIds)),
  clocks: z.array(clockSchema),
  memories: z.array(memorySchema),
  /** The fingerprint of its card when that was last printed. */
  printed: z.int().optional(),

  notes: text,
  mistreatment: z.array(z.object({ day, text: name })),
  deserting: z.boolean(),
  ownAlpha: z.boolean(),
  falsePedigree: text,
});

export type Dog = z.infer<typeof dogSchema>;
export type KnownSkill = z.infer<typeof knownSkillSchema>;
export type Memory = z.infer<typeof memorySchema>;
export type Overrides = z.infer<typeof overridesSchema>;
