// Effects that dogs and people carry from a fight into the calendar.
import { count } from '../words';
import { type Effect } from '../model/effect';

export const hasWornOff = ({ unit, until }: Effect, day: number): boolean =>
  unit === 'days' && until !== null && until <= day;

/** "Paralysed" reads as "paralysed", and "Magic sleep" as "under magic sleep". */
export function effectPhrase(name: string): string {
  const lower = name.charAt(0).toLowerCase() + name.slice(1);
  return /^(\w{3,}ed|held|prone|weak|spent|dying|blind|deaf|invisible)\b/i.test(name)
    ? lower
    : `under ${lower}`;
}

/** Whole rounds or days to come. Null for one with no end set. */
export function timeLeft({ unit, since, until }: Effect, now: { round: number; day: number }): number | null {
  if (until === null) return null;
  return unit === 'days' ? until - now.day : until - Math.max(since, now.round - 1);
}

/** "6 rounds", "2 days" or nothing. */
export function timeLeftText(effect: Effect, now: { round: number; day: number }): string {
  const left = timeLeft(effect, now);
  return effect.unit === 'rest' ? 'a day’s rest' : left === null ? '' : count(left, effect.unit.slice(0, -1));
}
