import * as z from 'zod';
import { limits } from '../limits';
import { effectsSchema } from './effect';
import { between, day, hitPoints, id, name, role, text } from './fields';
import { rangeIds } from './figure-vocabulary';
import { armyIds, markIds, nerveCauses, sideIds } from './scene-vocabulary';
import { workSchema } from './work';
import { level, specialSchema, statBlockSchema } from './stat-block';

/** The statistics shared by creatures that exist only in one scene, such as six bandits. */
export const bandSchema = statBlockSchema.extend({
  id,
  /** Sets how many dogs one of them can handle. */
  charisma: between(1, 25),

  /** For dogs: the member of the scene who commands them, and as what. */
  commanderId: id.nullable(),
  commanderIs: z.enum(['handler', 'owner']),
});

/** A save that waits for the GM. `level` is that of whoever caused it. */
export const threatSchema = specialSchema.extend({
  level,
  /** The save has failed, and the GM has yet to say whether that is death. */
  failed: z.literal(true).optional(),
});

const tally = between(0, 1e9);

/** Someone in a scene. What is left out is the ordinary case, which keeps a horde's row small. */
const memberSchema = z.object({
  /** A dog's or a person's id, unless it is one of a band. */
  id,
  side: z.enum(sideIds),
  /** Dogs and people keep their hp and wounds on their own rows. `number` is 0 for one that came alone. */
  of: z
    .object({ band: id, number: between(0, 1_000_000), hp: hitPoints, wounds: between(0, 100_000) })
    .optional(),
  marks: z.array(z.enum(markIds)).optional(),
  target: id.optional(),
  heldBy: id.optional(),
  /** Why a nerve check is due. */
  nerve: z.enum(nerveCauses).optional(),
  /** For a dog: the owner whom the GM has put first. */
  owner: id.optional(),
  /** For a handler of several roles: the one that has been chosen. */
  commands: role.optional(),
  /** For a dog: the handler to whom it has been handed for this fight. */
  handler: id.optional(),
  /** How far off it is when it shoots. */
  range: z.enum(rangeIds).optional(),
  /** Dogs and people keep those that outlast the fight on their own rows. */
  effects: effectsSchema.optional(),
  threats: z.array(threatSchema).optional(),
  /** For a dog of the kennel: what it has done in this fight, and the hp that it has lost. */
  deeds: z.object({ bites: tally, kills: tally, wounds: tally }).optional(),
});

const members = z.array(memberSchema).max(limits.creatures);

const progressSchema = z.object({
  /** 0 until the fight begins. */
  round: between(0, 1_000_000),
  /** The side that loses this round to surprise. */
  surprised: z.enum(armyIds).nullable(),
  initiative: z.object({ party: between(1, 10), foes: between(1, 10) }).nullable(),
  /** How many of this round's turns have begun. */
  turns: between(0, 2),
});

export const sceneSchema = z.object({
  id,
  name,
  /** It is called after its foes, until the GM names it. */
  autoName: z.boolean(),
  tags: z.array(name),
  notes: text,
  placeId: id.nullable(),
  /** The side that is creeping up on the other. */
  sneaking: z.enum(armyIds).nullable(),
  /** Taken from the surprise roll of those crept up on. */
  stealth: between(-10, 10),
  /** The app chooses targets and gives orders for the party too. */
  autoParty: z.boolean(),
  /** Left out of a scene that is only a fight. */
  work: workSchema.optional(),
  /** A prepared scene is a secret. */
  stage: z.enum(['prepared', 'playing', 'over']),
  /** How often it has been reset. The journal lines of an earlier take are secret again. */
  take: z.int().nonnegative(),
  ...progressSchema.shape,
  /** Set once it is over. */
  result: z.object({ day, xp: z.int().nonnegative() }).nullable(),
  bands: z.array(bandSchema).max(limits.creatures),
  members,
  /** For a reset: those who had a state, an effect or a target when the fight began. */
  opening: members,
});

export type Band = z.infer<typeof bandSchema>;
export type Threat = z.infer<typeof threatSchema>;
export type Member = z.infer<typeof memberSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Progress = z.infer<typeof progressSchema>;
