import { dayOf, withWeekdayOn } from '@houndmaster/rules/dates/dates';
import {
  calendarSchema,
  MOST_YEAR_NAMES,
  tooManyYearNames,
  year,
  yearName,
  type Calendar,
  type GameDate,
} from '@houndmaster/rules/model/calendar';
import { between, name, text } from '@houndmaster/rules/model/fields';
import { checked } from '@houndmaster/rules/model/problems';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';

export interface DatedCalendar {
  calendar: Calendar;
  today: GameDate;
}

const monthDays = between(0, 1_000);

/** Its length is checked first, or each of a million entries would have its faults listed. */
const listOf = <Entry>(entry: z.ZodType<Entry>, most: number, tooMany: string) =>
  z.array(z.unknown(), 'a list is needed').max(most, tooMany).pipe(z.array(entry));

const sourceSchema = z.object({
  name: text.trim().optional(),
  months: listOf(
    z.object({
      name,
      numberOfDays: monthDays,
      numberOfLeapYearDays: monthDays.optional(),
      intercalary: z.boolean().default(false),
      intercalaryInclude: z.boolean().default(false),
      startingWeekday: between(1, 100).nullish(),
    }),
    200,
    'a year has at most 200 months and festivals',
  ).refine((months) => months.length > 0, 'a calendar needs at least one month'),
  weekdays: listOf(z.object({ name }), 100, 'a week has at most 100 days').default([]),
  leapYear: z
    .object({
      rule: z.enum(['none', 'gregorian', 'custom']),
      customMod: between(0, 10_000).nullish(),
      startingYear: year.nullish(),
    })
    .default({ rule: 'none' }),
  year: z
    .object({
      numericRepresentation: year.default(0),
      prefix: text.trim().default(''),
      postfix: text.trim().default(''),
      firstWeekday: between(0, 99).default(0),
      yearZero: year.default(0),
      yearNames: listOf(yearName, MOST_YEAR_NAMES, tooManyYearNames).default([]),
      yearNamingRule: z.enum(['default', 'repeat', 'random']).default('default'),
      yearNamesStart: year.nullish(),
    })
    .prefault({}),
  /** Month and day count from 0. */
  currentDate: z.object({ year, month: between(0, 199), day: between(0, 999) }).optional(),
});

function convert(source: z.output<typeof sourceSchema>, fallbackName: string): DatedCalendar {
  const { leapYear, year, currentDate } = source;
  const custom = leapYear.customMod ? 'every' : 'none';
  const leapRule = leapYear.rule === 'custom' ? custom : leapYear.rule;
  const calendar = checked(calendarSchema, {
    name: source.name || fallbackName,
    months: source.months.map((month) => ({
      name: month.name,
      days: month.numberOfDays,
      leapDays: leapRule === 'none' ? month.numberOfDays : (month.numberOfLeapYearDays ?? month.numberOfDays),
      festival: month.intercalary,
      outsideWeek: month.intercalary && !month.intercalaryInclude,
      firstWeekday: month.startingWeekday ? month.startingWeekday - 1 : null,
    })),
    weekdays: source.weekdays.map(({ name }) => name),
    leapRule,
    leapEvery: leapYear.customMod || 4,
    leapFrom: leapYear.startingYear ?? 0,
    yearPrefix: year.prefix,
    yearSuffix: year.postfix,
    yearNames: year.yearNames,
    yearNaming: year.yearNamingRule === 'default' ? 'once' : year.yearNamingRule,
    yearNamesFrom: year.yearNamesStart ?? 0,
    weekShift: 0,
    offset: 0,
  });
  const firstMonth = calendar.months.findIndex(({ days, leapDays }) => days && leapDays);
  const today = currentDate
    ? { ...currentDate, day: currentDate.day + 1 }
    : { year: year.numericRepresentation, month: firstMonth, day: 1 };
  if (!calendar.months[today.month]) refuse('The file’s current date is in a month that its calendar lacks.');
  dayOf(calendar, today);
  const yearZero = { year: year.yearZero, month: 0, day: 1 };
  return { calendar: withWeekdayOn(calendar, yearZero, year.firstWeekday), today };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`This is not a Simple Calendar file: it is not whole JSON (${(error as Error).message}).`);
  }
}

const oneCalendar = z.object({ calendar: sourceSchema });

const userExport = z.object({
  exportVersion: z.literal(2, 'only version 2 can be read').optional(),
  calendars: listOf(sourceSchema, 100, 'a file holds at most 100').refine(
    (calendars) => calendars.length > 0,
    'it holds no calendar',
  ),
});

/** The calendars in a file of Foundry's Simple Calendar module. One with no name takes `fallbackName`. */
export function readSimpleCalendar(text: string, fallbackName: string): DatedCalendar[] {
  const file = parseJson(text);
  const has = (key: string) => typeof file === 'object' && file !== null && key in file;
  const place = (path: PropertyKey[]) => `The calendar file is damaged at ${path.map(String).join('.')}`;
  if (has('calendar')) return [convert(checked(oneCalendar, file, place).calendar, fallbackName)];
  if (!has('calendars'))
    refuse('This is not a Simple Calendar file: it has neither “calendar” nor “calendars”.');
  return checked(userExport, file, place).calendars.map((source) => convert(source, fallbackName));
}
