import type { Pace } from '../model/vocabulary';

export const DAILY_HEALING = 1;
export const RESTING_HEALING = 3;

/**
 * Heals through like days, the first `trained` of which were spent in lessons and so are no full rest.
 * Returns the day, from 0, on which the last wound closed, if it did.
 */
export function heal(patient: { wounds: number }, pace: Pace, days: number, trained = 0): number | undefined {
  if (pace === 'march' || !patient.wounds) return undefined;
  const active = pace === 'rest' ? trained : days;
  const whileActive = active * DAILY_HEALING;
  const needed =
    patient.wounds <= whileActive
      ? Math.ceil(patient.wounds / DAILY_HEALING)
      : active + Math.ceil((patient.wounds - whileActive) / RESTING_HEALING);
  patient.wounds = Math.max(0, patient.wounds - whileActive - (days - active) * RESTING_HEALING);
  return patient.wounds ? undefined : needed - 1;
}
