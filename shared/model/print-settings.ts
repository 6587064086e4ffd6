import * as z from 'zod';
import { layoutIds, MOST_OFFSET_MM, paperIds, sheetPaperIds } from './paper';

const outOfRange = `an offset is from -${MOST_OFFSET_MM} to ${MOST_OFFSET_MM} mm`;
const offset = z.number().min(-MOST_OFFSET_MM, outOfRange).max(MOST_OFFSET_MM, outOfRange).default(0);

export const printSettingsSchema = z.object({
  /** What cards are printed on. */
  paper: z.enum(paperIds).default('letter'),
  layout: z.enum(layoutIds).default('four'),
  /** The edge that a two-sided sheet is turned over on. */
  edge: z.enum(['long', 'short']).default('long'),
  /** How far the backs are moved, in mm: to the right, and down. */
  offsetX: offset,
  offsetY: offset,
  /** What the full-page documents are printed on. */
  pagePaper: z.enum(sheetPaperIds).default('letter'),
});

export type PrintSettings = z.infer<typeof printSettingsSchema>;
