import * as z from 'zod';
import { limits } from '../limits';
import { armourClass, between, diceText, hitPoints, id, name, role, text, thac0 } from './fields';
import { MOST_ATTACKS } from './figure-vocabulary';
import { armyIds, markIds, nerveCauses, sideIds } from './scene-vocabulary';

/** The statistics shared by creatures that exist only in one scene, such as six bandits. */
export const bandSchema = z.object({
  id,
  name,
  ac: armourClass,
  thac0,
  /** One entry for each attack in a round. */
  damage: z.array(diceText).min(1).max(MOST_ATTACKS),
  morale: between(1, 20),
  /** Sets how many dogs one of them can handle. */
  charisma: between(1, 25),
  /** Null unless they are dogs. */
  role: role.nullable(),
  /** For dogs: the member of the scene who commands them, and as what. */
  commanderId: id.nullable(),
  commanderIs: z.enum(['handler', 'owner']),
});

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
  /** For a handler of several roles: the one that he has chosen. */
  commands: role.optional(),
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
  tags: z.array(name),
  notes: text,
  placeId: id.nullable(),
  /** The side that is creeping up on the other. */
  sneaking: z.enum(armyIds).nullable(),
  /** Taken from the surprise roll of those crept up on. */
  stealth: between(-10, 10),
  /** The app chooses targets and gives orders for the party too. */
  autoParty: z.boolean(),
  /** A prepared scene is a secret. */
  stage: z.enum(['prepared', 'fighting', 'over']),
  /** How often it has been reset. The journal lines of an earlier take are secret again. */
  take: z.int().nonnegative(),
  ...progressSchema.shape,
  bands: z.array(bandSchema).max(limits.creatures),
  members,
  /** For a reset: those who had a state or a target when the fight began. */
  opening: members,
});

export type Band = z.infer<typeof bandSchema>;
export type Member = z.infer<typeof memberSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Progress = z.infer<typeof progressSchema>;
