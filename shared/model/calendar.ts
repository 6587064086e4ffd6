import * as z from 'zod';
import { figure } from '../words';
import { between, day, id, name, text } from './fields';

export const year = between(-1_000_000, 1_000_000);

export const MOST_YEAR_NAMES = 5_000;
export const tooManyYearNames = `a calendar has at most ${figure(MOST_YEAR_NAMES)} year names`;

/** It is part of a month's heading, so it must be short. */
export const yearName = z.string().trim().max(100, 'a year’s name holds at most 100 characters');

const monthSchema = z.object({
  name,
  days: between(0, 1_000),
  leapDays: between(0, 1_000),
  /** It stands between the months. */
  festival: z.boolean(),
  /** Its days have no weekday, and the week takes up again after them. */
  outsideWeek: z.boolean(),
  /** The weekday on which it always begins, if it does. */
  firstWeekday: between(0, 99).nullable(),
});

export const calendarSchema = z
  .object({
    name,
    /** None for a plain count of days. */
    months: z.array(monthSchema).max(200, 'a year has at most 200 months and festivals'),
    weekdays: z.array(name).max(100, 'a week has at most 100 days'),
    leapRule: z.enum(['none', 'gregorian', 'every']),
    leapEvery: between(1, 10_000),
    /** The leap rule counts from this year, which is a leap year. */
    leapFrom: year.default(0),
    yearPrefix: text,
    yearSuffix: text,
    /** An empty one leaves its year unnamed. */
    yearNames: z.array(yearName).max(MOST_YEAR_NAMES, tooManyYearNames).default([]),
    yearNaming: z.enum(['repeat', 'once', 'random']).default('repeat'),
    /** The year that takes the first name. */
    yearNamesFrom: year.default(0),
    /** The weekday on which year 0 begins. */
    weekShift: between(0, 99),
    /** Days from the start of year 0 to the campaign's day 0. */
    offset: between(-1e12, 1e12),
  })
  .refine(
    ({ months }) =>
      !months.length || (months.some(({ days }) => days) && months.some(({ leapDays }) => leapDays)),
    'a year needs at least one day, and so does a leap year',
  );

export const MOST_KEPT_CALENDARS = 100;

export const calendarInUseSchema = calendarSchema.safeExtend({
  /** The GM's own and imported calendars that were in use before this one, the latest first. */
  kept: z.array(calendarSchema).max(MOST_KEPT_CALENDARS).optional(),
});

/** `month` is a place in the calendar's list, from 0; `day` counts from 1. */
export const dateSchema = z.object({ year, month: z.int().nonnegative(), day: z.int() });

export const noteSchema = z.object({ id, day, text: name, public: z.boolean() });

export type Calendar = z.infer<typeof calendarSchema>;
export type Month = z.infer<typeof monthSchema>;
export type GameDate = z.infer<typeof dateSchema>;
export type Note = z.infer<typeof noteSchema>;
