// What a dog has of its forebears, its litter and, if it is no dog, its species.
import * as z from 'zod';
import { between, day, diceText, gold, name, perTrait, text } from './fields';
import { sizeIds } from './figure-vocabulary';
import { figuresSchema } from './stat-block';
import { PEDIGREE_PLACES, typeIds, WILDEST } from './vocabulary';

/** It is named by uid and holds its own words, so a pedigree stays whole in any file, and when a forebear is removed. */
const forebearSchema = z.object({
  place: between(0, PEDIGREE_PLACES - 1),
  uid: name,
  name,
  breed: text,
  /** The players know that it is a forebear. */
  known: z.boolean(),
});

export const pedigreeSchema = z.array(forebearSchema).max(PEDIGREE_PLACES);

export const litterSchema = z.object({
  due: day,
  /** What the pups take from their sire. It is null on a dog from a player's file, if the sire was a secret. */
  sire: z.object({ type: z.enum(typeIds), breed: text, rolls: perTrait(between(-9, 20)) }).nullable(),
  /** The pups'. */
  pedigree: pedigreeSchema,
});

export const wildness = between(1, WILDEST);

export const beastSchema = z.object({ species: name, wildness, figures: figuresSchema });

const years = between(1, 100);

/** The ruleset's tables for ageing, litters and keep. */
export const lifeTablesSchema = z.object({
  life: z.object({
    youngMonths: between(1, 120),
    adultMonths: between(1, 120),
    oldYears: years,
    warOldYears: years,
    /** In years past the start of old age. */
    span: diceText,
    youngNerve: between(0, 20),
    oldMove: between(0, 100),
    oldStrength: between(0, 20),
    litter: diceText,
    gestationDays: between(1, 1000),
  }),
  /** In gp a month. */
  keep: z.object({ feed: z.record(z.enum(sizeIds), gold), wages: gold }),
});

export type Forebear = z.infer<typeof forebearSchema>;
export type Litter = z.infer<typeof litterSchema>;
export type Beast = z.infer<typeof beastSchema>;
export type LifeTables = z.infer<typeof lifeTablesSchema>;
