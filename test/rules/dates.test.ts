import { dateOf, dayOf, formatDate, weekdayOf } from '@houndmaster/rules/dates/dates';
import { pageOf } from '@houndmaster/rules/dates/month-pages';
import { month, plainDays, presets } from '@houndmaster/rules/dates/presets';
import { calendarSchema } from '@houndmaster/rules/model/calendar';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TrainingTable, yearLength } from '../support/training';

const { gregorian, harptos, greyhawk, mystara } = presets;
const date = (calendar, day, name, year) => ({
  year,
  month: calendar.months.findIndex((month) => month.name === name),
  day,
});

const homeMade = fc
  .record({
    months: fc.array(
      fc
        .record({ days: fc.nat(40), leapDays: fc.nat(40), festival: fc.boolean() })
        .map((fields) => month('M', 0, fields)),
      { minLength: 1 },
    ),
    leapRule: fc.constantFrom('none', 'gregorian', 'every'),
    leapEvery: fc.integer({ min: 1, max: 19 }),
    leapFrom: fc.integer({ min: -3000, max: 3000 }),
    offset: fc.integer({ min: -1e6, max: 1e6 }),
  })
  .map((fields) => ({ ...plainDays, ...fields }))
  .filter((calendar) => calendarSchema.safeParse(calendar).success);
const calendars = fc.oneof(fc.constantFrom(gregorian, harptos, greyhawk, mystara), homeMade);
const days = fc.integer({ min: -2e6, max: 2e6 });

test.each([
  ['harptos', [30, 'Hammer', 1371], 1, 'Midwinter 1371 DR'],
  ['harptos', [30, 'Hammer', 1371], 2, '1 Alturiak 1371 DR'],
  ['harptos', [1, 'Midsummer', 1371], 1, '1 Eleasis 1371 DR'],
  ['harptos', [1, 'Midsummer', 1372], 1, 'Shieldmeet 1372 DR'],
  ['harptos', [30, 'Nightal', 1372], 1, '1 Hammer 1373 DR'],
  ['greyhawk', [28, 'Sunsebb', 591], 7, '7 Needfest 592 CY'],
  ['mystara', [28, 'Kaldmont', -1], 1, '1 Nuwmont 0 AC'],
  ['gregorian', [28, 'February', 1900], 1, '1 March 1900'],
  ['gregorian', [28, 'February', 2000], 1, '29 February 2000'],
])('in %s, %j plus %i is %s', (id, [day, name, year], more, text) => {
  const calendar = presets[id];
  expect(formatDate(calendar, dayOf(calendar, date(calendar, day, name, year)) + more)).toBe(text);
});

test('the presets’ years have the right lengths', () => {
  const lengths = [harptos, greyhawk, mystara, gregorian].map((calendar) =>
    [1371, 1372].map((year) => yearLength(calendar, year)),
  );
  expect(lengths).toEqual([
    [365, 366],
    [364, 364],
    [336, 336],
    [365, 366],
  ]);
});

test('Gregorian dates and weekdays agree with JavaScript’s', () => {
  fc.assert(
    fc.property(days, (day) => {
      const real = new Date(Date.UTC(2000, 0, 1 + day));
      const ours = dateOf(gregorian, day);
      expect(ours).toEqual({
        year: real.getUTCFullYear(),
        month: real.getUTCMonth(),
        day: real.getUTCDate(),
      });
      expect(weekdayOf(gregorian, ours)).toBe((real.getUTCDay() + 6) % 7);
    }),
  );
});

test('Harptos’s festivals stand outside the week', () => {
  const weekdays = ['Shieldmeet', 'Eleasis', 'Nightal'].map((name) =>
    weekdayOf(harptos, date(harptos, 1, name, 1372)),
  );
  expect(weekdays).toEqual([null, 0, 0]);
});

test('a day becomes a date and comes back, in any calendar', () => {
  fc.assert(
    fc.property(calendars, days, (calendar, day) => dayOf(calendar, dateOf(calendar, day)) === day),
    { numRuns: 1000 },
  );
});

test('every day is on one page, and the pages meet', () => {
  fc.assert(
    fc.property(fc.oneof(calendars, fc.constant(plainDays)), days, (calendar, day) => {
      const page = pageOf(calendar, day);
      expect(page.blocks.filter(({ first, days }) => day >= first && day < first + days)).toHaveLength(1);
      expect(pageOf(calendar, page.last + 1).first).toBe(page.last + 1);
      expect(pageOf(calendar, page.first)).toEqual(page);
    }),
    { numRuns: 300 },
  );
});

test('changing the calendar moves no clock and no note', () => {
  const table = new TrainingTable({ sample: true });
  table.advance(3);
  const before = table.state();
  table.run('calendar.set', { calendar: greyhawk, today: date(greyhawk, 4, 'Richfest', 576) });
  expect(formatDate(table.campaign.calendar, 3)).toBe('4 Richfest 576 CY');
  expect({ ...table.state(), calendar: null }).toEqual({ ...before, calendar: null });
});

test.each([
  [harptos, date(harptos, 1, 'Shieldmeet', 1371), 'Shieldmeet has 0 days in 1371 DR'],
  [harptos, date(harptos, 31, 'Hammer', 1371), 'no day 31'],
  [{ ...plainDays, months: [month('Never', 0)] }, { year: 1, month: 0, day: 1 }, 'at least one day'],
])('a date or calendar that cannot be is refused (%#)', (calendar, today, cause) => {
  expect(() => new TrainingTable().run('calendar.set', { calendar, today })).toThrow(cause);
});

test('a calendar of format 1 counts its leap years from 0, and names no year', () => {
  const later = ['leapFrom', 'yearNames', 'yearNaming', 'yearNamesFrom'];
  const old = Object.fromEntries(Object.entries(harptos).filter(([field]) => !later.includes(field)));
  expect(calendarSchema.parse(old)).toEqual(harptos);
});
