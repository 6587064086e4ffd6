import type { Id } from '../model/fields';
import type { Span } from '../model/journey';
import type { Pace } from '../model/vocabulary';
import { FULL_DAY_HOURS } from '../training/duration';
import { count } from '../words';

export const paceNames: Record<Pace, string> = {
  downtime: 'downtime',
  travel: 'travel',
  march: 'forced march',
  rest: 'full rest',
};

/** A span with everyone present, and the training that is usual at that pace. */
export const plainSpan = (pace: Pace, days: number): Span => ({
  pace,
  days,
  hours: pace === 'downtime' || pace === 'travel' ? FULL_DAY_HOURS : 0,
  behindIds: [],
  aloneIds: [],
});

export const totalDays = (spans: readonly Span[]): number => spans.reduce((sum, { days }) => sum + days, 0);

/** The first so many days, and the rest. */
export function splitSpans(spans: readonly Span[], days: number): [Span[], Span[]] {
  const [before, after]: [Span[], Span[]] = [[], []];
  let left = days;
  for (const span of spans) {
    const taken = Math.min(left, span.days);
    if (taken) before.push({ ...span, days: taken });
    if (taken < span.days) after.push({ ...span, days: span.days - taken });
    left -= taken;
  }
  return [before, after];
}

/** How a span goes for each dog and person. */
export function circumstancesOf(span: Span) {
  const behind = new Set(span.behindIds);
  const alone = new Set(span.aloneIds);
  const party = { pace: span.pace, hours: span.pace === 'march' ? 0 : span.hours };
  const leftBehind =
    span.pace === 'travel' || span.pace === 'march' ? plainSpan('downtime', span.days) : party;
  return {
    dayOf: (id: Id): Pick<Span, 'pace' | 'hours'> => (behind.has(id) || alone.has(id) ? leftBehind : party),
    together: (a: Id, b: Id): boolean => !alone.has(a) && !alone.has(b) && behind.has(a) === behind.has(b),
  };
}

export type Circumstances = ReturnType<typeof circumstancesOf>;

function spanText({ pace, days, hours }: Span): string {
  const unusual = pace !== 'march' && hours !== plainSpan(pace, days).hours;
  const training = hours ? ` with ${count(hours, 'hour')} of training a day` : ' with no training';
  return `${count(days, 'day')} of ${paceNames[pace]}${unusual ? training : ''}`;
}

/** "5 days of travel with 1 hour of training a day, then 3 days of forced march" */
export const spansText = (spans: readonly Span[]): string => spans.map(spanText).join(', then ');
