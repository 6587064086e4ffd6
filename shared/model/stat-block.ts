import * as z from 'zod';
import { armourClass, between, diceText, name, role, text, thac0 } from './fields';
import { classIds, moraleDiceIds, MOST_ATTACKS, MOST_LEVELS, saveIds, sizeIds } from './figure-vocabulary';

/** Something to be saved against: what an attack brings besides its damage, or a spell. */
export const specialSchema = z.object({
  /** What it is called: "paralysis", "poison", "a fireball". */
  name,
  /** Null if there is no save. */
  save: z.enum(saveIds).nullable(),
  /** Added to the d20. */
  modifier: between(-20, 20),
  /** A failure brings the effect of this name, unless it is empty. */
  effect: text,
  damage: diceText.nullable(),
  /** How much of the damage those who pass still take. */
  onPass: z.enum(['none', 'half', 'full']),
  /** After a failure the GM says whether the victim dies, or types the damage. */
  deadly: z.boolean(),
  /** It comes with only one hit in so many. */
  oneIn: between(1, 100),
});

export const attackSchema = z.object({
  name: text,
  damage: diceText.nullable(),
  missile: z.boolean(),
  special: specialSchema.nullable(),
});

export const level = between(0, MOST_LEVELS);
export const savesSchema = z.array(between(1, 30)).length(saveIds.length);

/** What foes, people and dogs all fight from, apart from their hit points. A null figure is worked out from the rest. */
export const figuresSchema = z.object({
  ac: armourClass,
  /** As dice, such as "2d8+2". Half a hit die is "1d4". */
  hitDice: diceText.nullable(),
  /** With a class, the level stands in for hit dice. */
  class: z.enum(classIds).nullable(),
  level,
  thac0: thac0.nullable(),
  saves: savesSchema.nullable(),
  move: between(0, 1_000),
  size: z.enum(sizeIds),
  /** All those of one kind, melee or missile, are made in a round. */
  attacks: z.array(attackSchema).max(MOST_ATTACKS, `a creature has at most ${MOST_ATTACKS}`),
  morale: z.object({ score: between(1, 200), dice: z.enum(moraleDiceIds) }).nullable(),
  /** It never checks morale. */
  fearless: z.boolean(),
  xp: between(0, 10_000_000).nullable(),
  /** The names of effects and specials. */
  immune: z.array(name).max(100),
  /** Hit points that it gets back as each round ends. */
  regains: between(0, 1_000),
  /** A special attack that the app does not play. The GM is reminded of it on each hit. */
  onHit: text,
});

/** A kind of foe. */
export const statBlockSchema = figuresSchema.extend({
  name,
  /** Null unless they are dogs. */
  role: role.nullable(),
  /** Whatever else there is to know. */
  notes: text,
});

export type Special = z.infer<typeof specialSchema>;
export type Attack = z.infer<typeof attackSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Morale = NonNullable<Figures['morale']>;
export type StatBlock = z.infer<typeof statBlockSchema>;
