import { OLDEST_DAYS, YEAR_DAYS } from '../model/vocabulary';
import { count } from '../words';

const PART =
  /(\d+(?:[.,]\d+)?) *(y(?:ears?|rs?|o)?|m(?:onths?|ths?|os?)?|w(?:eeks?|ks?)?|d(?:ays?)?)(?![a-z])\.?/g;
const unitDays: Record<string, number> = { y: YEAR_DAYS, m: YEAR_DAYS / 12, w: 7, d: 1 };

export const AGE_HINT = 'Write it as 3, 18 months or 2 years 6 months.';

/** In days. A number alone is years. Undefined if it is no age. */
export function readAge(typed: string): number | undefined {
  const text = typed
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[\d.,]+$/, '$& years');
  const parts = [...text.matchAll(PART)];
  if (!parts.length || text.replace(PART, '').replace(/and|old|[ ,]/g, '')) return undefined;
  const days = parts.reduce(
    (sum, [, amount = '', unit = '']) =>
      sum + Number(amount.replace(',', '.')) * (unitDays[unit.charAt(0)] ?? 0),
    0,
  );
  return days <= OLDEST_DAYS ? Math.round(days) : undefined;
}

/** To the day, so that it is read back the same. */
export function exactAgeText(days: number): string {
  const [years, over] = [Math.floor(days / YEAR_DAYS), days % YEAR_DAYS];
  return [years && count(years, 'year'), (over || !years) && count(over, 'day')].filter(Boolean).join(' ');
}
