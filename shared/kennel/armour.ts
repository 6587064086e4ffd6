import type { Ruleset } from '../model/ruleset';
import { signed } from '../words';

/** Turns a stored, descending AC or THAC0 into the figure the GM reads, and back again. */
export const shownFigure = (value: number, ruleset: Ruleset): number =>
  ruleset.house.ascendingAc ? 20 - value : value;

export const thac0Label = (ruleset: Ruleset): string => (ruleset.house.ascendingAc ? 'Attack' : 'THAC0');

export const shownThac0 = (thac0: number, ruleset: Ruleset): string =>
  ruleset.house.ascendingAc ? signed(20 - thac0) : String(thac0);
