import type { Calendar, GameDate, Month } from '../model/calendar';
import { refuse } from '../refusal';
import { count } from '../words';

export const modulo = (value: number, by: number): number => ((value % by) + by) % by;

/** A plain count of days has no dates: ask this before anything below that takes or gives one. */
export const hasMonths = (calendar: Calendar): boolean => calendar.months.length > 0;

/** Leap years from year 0 up to this one; negative before year 0. */
function leapYearsBefore({ leapRule, leapEvery, leapFrom }: Calendar, year: number): number {
  const multiples = (of: number) => Math.ceil((year - leapFrom) / of) - Math.ceil(-leapFrom / of);
  if (leapRule === 'gregorian') return multiples(4) - multiples(100) + multiples(400);
  return leapRule === 'every' ? multiples(leapEvery) : 0;
}

export const monthLengths = (calendar: Calendar, year: number): number[] => {
  const leap = leapYearsBefore(calendar, year + 1) > leapYearsBefore(calendar, year);
  return calendar.months.map(({ days, leapDays }) => (leap ? leapDays : days));
};

/** Days from the start of year 0 to a date, in the months that count. */
function daysBefore(calendar: Calendar, date: GameDate, counts: (month: Month) => boolean = () => true) {
  const leaps = leapYearsBefore(calendar, date.year);
  const lengths = monthLengths(calendar, date.year);
  return calendar.months.reduce((sum, month, index) => {
    if (!counts(month)) return sum;
    const thisYear = index < date.month ? (lengths[index] as number) : 0;
    return sum + (date.year - leaps) * month.days + leaps * month.leapDays + thisYear;
  }, date.day - 1);
}

export const yearStart = (calendar: Calendar, year: number): number =>
  daysBefore(calendar, { year, month: 0, day: 1 }) - calendar.offset;

/** The campaign day of a date. One that the calendar lacks is refused. */
export function dayOf(calendar: Calendar, date: GameDate): number {
  const { name } = calendar.months[date.month] ?? refuse('The calendar has no such month.');
  const length = monthLengths(calendar, date.year)[date.month] as number;
  if (date.day < 1 || date.day > length)
    refuse(
      `${name} has ${count(length, 'day')} in ${formatYear(calendar, date.year)}, so no day ${date.day}.`,
    );
  return daysBefore(calendar, date) - calendar.offset;
}

/** The nearest date that exists: 29 February of a common year is the 28th, and a missing leap day the day before. */
export function nearestDay(calendar: Calendar, date: GameDate): number {
  const length = monthLengths(calendar, date.year)[date.month] ?? 0;
  return daysBefore(calendar, { ...date, day: Math.min(length, Math.max(1, date.day)) }) - calendar.offset;
}

export function dateOf(calendar: Calendar, day: number): GameDate {
  const cycle = calendar.leapRule === 'every' ? calendar.leapEvery : 400;
  const meanYear = (yearStart(calendar, cycle) + calendar.offset) / cycle;
  let year = Math.floor((day + calendar.offset) / meanYear);
  while (yearStart(calendar, year) > day) year--;
  while (yearStart(calendar, year + 1) <= day) year++;
  let rest = day - yearStart(calendar, year);
  let month = 0;
  for (const length of monthLengths(calendar, year)) {
    if (rest < length) break;
    rest -= length;
    month++;
  }
  return { year, month, day: rest + 1 };
}

/** A place in the calendar's list of weekdays, or null for a day outside the week. */
export function weekdayOf(calendar: Calendar, date: GameDate): number | null {
  const { outsideWeek, firstWeekday } = calendar.months[date.month] as Month;
  if (outsideWeek || !calendar.weekdays.length) return null;
  const counted =
    firstWeekday === null
      ? calendar.weekShift + daysBefore(calendar, date, (month) => !month.outsideWeek)
      : firstWeekday + date.day - 1;
  return modulo(counted, calendar.weekdays.length);
}

/** The same calendar, with its dates moved so that a campaign day falls on this one. */
export const withDateOn = (calendar: Calendar, day: number, date: GameDate): Calendar => ({
  ...calendar,
  offset: hasMonths(calendar) ? calendar.offset + dayOf(calendar, date) - day : 0,
});

/** The same calendar, with its week turned so that a date falls on this weekday. */
export function withWeekdayOn(calendar: Calendar, date: GameDate, weekday: number): Calendar {
  const counted = daysBefore(calendar, date, (month) => !month.outsideWeek);
  return { ...calendar, weekShift: modulo(weekday - counted, calendar.weekdays.length || 1) };
}

/** Days from a day to the same date some years on. */
export function daysInYears(calendar: Calendar, day: number, years: number): number {
  if (!hasMonths(calendar)) return Math.floor(365.25 * years);
  const date = dateOf(calendar, day);
  return Math.max(1, nearestDay(calendar, { ...date, year: date.year + years }) - day);
}

/** Simple Calendar's random order is fixed by this hash, so a year has the name that it has in Foundry. */
const scrambled = (year: number): number =>
  [...`${year}-AbCxYz`].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);

function nameOfYear({ yearNames, yearNaming, yearNamesFrom }: Calendar, year: number): string | undefined {
  if (!yearNames.length) return undefined;
  const steps = (yearNaming === 'random' ? scrambled(year) : year) - yearNamesFrom;
  const last = yearNames.length - 1;
  return yearNames[yearNaming === 'once' ? Math.min(Math.abs(steps), last) : modulo(steps, last + 1)];
}

export const formatYear = ({ yearPrefix, yearSuffix }: Calendar, year: number): string =>
  [yearPrefix, String(year), yearSuffix].filter(Boolean).join(' ');

/** "1372 DR (Wild Magic)". Only for headings, since a name would crowd a list of dates. */
export function formatNamedYear(calendar: Calendar, year: number): string {
  const name = nameOfYear(calendar, year);
  return formatYear(calendar, year) + (name ? ` (${name})` : '');
}

/** "30 Hammer", "Midwinter" or "Day 12". */
export function formatDayAndMonth(calendar: Calendar, day: number): string {
  if (!hasMonths(calendar)) return `Day ${day + 1}`;
  const date = dateOf(calendar, day);
  const { name, days, leapDays } = calendar.months[date.month] as Month;
  return Math.max(days, leapDays) === 1 ? name : `${date.day} ${name}`;
}

/** "30 Hammer 1372 DR", "Midwinter 1372 DR" or "Day 12". */
export const formatDate = (calendar: Calendar, day: number): string =>
  formatDayAndMonth(calendar, day) +
  (hasMonths(calendar) ? ` ${formatYear(calendar, dateOf(calendar, day).year)}` : '');
