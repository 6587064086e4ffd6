import { dayOf, formatDate, formatNamedYear, weekdayOf } from '@houndmaster/rules/dates/dates';
import { Refusal } from '@houndmaster/rules/refusal';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSimpleCalendar } from '../../src-main/files/simple-calendar';
import { Backend } from '../support/backend';
import { Table } from '../support/table';
import { yearLength } from '../support/training';

const clean = readFileSync(path.join(import.meta.dirname, '../fixtures/simple-calendar.json'), 'utf8');
const source = JSON.parse(clean).calendar;
const read = (file) => readSimpleCalendar(typeof file === 'string' ? file : JSON.stringify(file), 'Ours');
const todayIn = ({ calendar, today }) => formatDate(calendar, dayOf(calendar, today));
const weekdayIn = ({ calendar, today }, date = today) => calendar.weekdays[weekdayOf(calendar, date)];

test('months, leap days, weekdays and today are read', () => {
  const [found] = read(clean);
  expect(todayIn(found)).toBe('5 Highsun 212 AF');
  expect([212, 213].map((year) => yearLength(found.calendar, year))).toEqual([61, 62]);
  const firsts = [0, 1, 2, 3].map((month) => weekdayIn(found, { year: 213, month, day: 1 }));
  expect(firsts).toEqual(['Hearth', undefined, 'Hearth', 'Hoof']);
});

test('a user’s export gives each of its calendars', () => {
  const found = read({ exportVersion: 2, calendars: [{ ...source, name: 'North' }, source] });
  expect(found.map(({ calendar }) => calendar.name)).toEqual(['North', 'Ours']);
});

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['Windows-1252', Buffer.from(clean, 'latin1')],
])('%s reads the same', async (_, bytes) => {
  const backend = new Backend();
  backend.fileToPick = { name: 'ours.json', bytes };
  expect(await backend.ask('calendar.readFile')).toEqual(read(clean));
});

const altered = (fields) => ({ calendar: { ...source, ...fields } });

test.each([
  [{ rule: 'custom', customMod: 3, startingYear: 1 }, [-2, 1, 211, 214], [0, 212, 213]],
  [{ rule: 'custom', customMod: 3, startingYear: -1000 }, [-1000, 212], [213, 214]],
  [{ rule: 'gregorian', startingYear: 2 }, [-2, 2, 6, 402], [0, 4, 102, 400]],
])('leap years count from the starting year: %j', (leapYear, leap, common) => {
  const [found] = read(altered({ leapYear }));
  const isLeap = (year) => yearLength(found.calendar, year) === 62;
  expect([...leap, ...common].filter(isLeap)).toEqual(leap);
  expect(todayIn(found)).toBe('5 Highsun 212 AF');
});

const named = (yearNamingRule, yearNames = ['Ash', 'Bone', 'Claw']) =>
  altered({ year: { ...source.year, yearNames, yearNamingRule, yearNamesStart: 211 } });

test.each([
  ['repeat', ['Bone', 'Claw', 'Ash', 'Bone', 'Claw', 'Ash']],
  ['default', ['Claw', 'Bone', 'Ash', 'Bone', 'Claw', 'Claw']],
  ['random', ['Ash', 'Bone', 'Bone', 'Claw', 'Claw', 'Ash']],
])('years are named by the %s rule', (rule, names) => {
  const [{ calendar }] = read(named(rule));
  expect(names.map((_, at) => formatNamedYear(calendar, 209 + at))).toEqual(
    names.map((name, at) => `${209 + at} AF (${name})`),
  );
});

test('a year’s name is kept by the campaign, may be empty, and stays out of plain dates', () => {
  const table = new Table();
  table.run('calendar.set', read(named('repeat', ['', 'Bone']))[0]);
  const { calendar, info } = table.campaign;
  expect(formatDate(calendar, info.day)).toBe('5 Highsun 212 AF');
  expect(formatNamedYear(calendar, 212)).toBe('212 AF (Bone)');
  expect(formatNamedYear(calendar, 213)).toBe('213 AF');
});

test.each([
  ['past the limit', () => '['.repeat(6_000_000), 'limit of 5 MB'],
  ['nested without end', () => '['.repeat(1_000_000), 'not whole JSON'],
  ['deeply nested', () => `{"calendar":${'['.repeat(500_000)}${']'.repeat(500_000)}}`, 'damaged at calendar'],
  ['of endless calendars', () => JSON.stringify({ calendars: Array(500_000).fill({}) }), 'at most 100'],
  ['of endless months', () => JSON.stringify(altered({ months: Array(500_000).fill({}) })), 'at most 200'],
  ['of endless weekdays', () => JSON.stringify(altered({ weekdays: Array(500_000).fill(0) })), 'at most 100'],
  ['of endless names', () => JSON.stringify(named('repeat', Array(500_000).fill(0))), 'at most 5,000'],
])('a file %s is refused', async (_, make, cause) => {
  const backend = new Backend();
  backend.fileToPick = { name: 'ours.json', bytes: Buffer.from(make()) };
  await expect(backend.ask('calendar.readFile')).rejects.toThrow(cause);
});

test.each([
  [clean.slice(0, 200), 'not whole JSON'],
  ['[]', 'neither “calendar” nor “calendars”'],
  [{ exportVersion: 3, calendars: [source] }, 'only version 2'],
  [{ exportVersion: 2, calendars: [] }, 'holds no calendar'],
  [altered({ months: [] }), 'at least one month'],
  [
    altered({ months: [{ name: 'Thaw', numberOfDays: -3 }] }),
    'calendar.months.0.numberOfDays: must be a whole number',
  ],
  [altered({ months: [{ name: 'Thaw', numberOfDays: 0 }] }), 'at least one day'],
  [altered({ leapYear: { rule: 'lunar' } }), 'calendar.leapYear.rule'],
  [altered({ currentDate: { year: 1, month: 9, day: 0 } }), 'a month that its calendar lacks'],
  [altered({ currentDate: { year: 1, month: 0, day: 20 } }), 'Thaw has 20 days'],
])('a broken file is refused with the cause (%#)', (file, cause) => expect(() => read(file)).toThrow(cause));

test('a damaged file is refused, or gives a calendar that a campaign accepts', () => {
  const values = [...clean.matchAll(/(?<=: )("[^"]*"|\w+)/g)];
  const swapped = fc
    .tuple(
      fc.constantFrom(...values),
      fc.oneof(fc.json({ maxDepth: 1 }), fc.integer({ min: -2, max: 1001 }).map(String)),
    )
    .map(([old, json]) => clean.slice(0, old.index) + json + clean.slice(old.index + old[0].length));
  const cut = fc
    .tuple(fc.nat(clean.length), fc.nat(300))
    .map(([at, length]) => clean.slice(0, at) + clean.slice(at + length));
  fc.assert(
    fc.property(fc.oneof(swapped, cut), (text) => {
      let found = [];
      try {
        found = read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
      for (const dated of found)
        expect(new Table().run('calendar.set', dated).label).toContain(todayIn(dated));
    }),
    { numRuns: 500 },
  );
});

const samples = process.env.SIMPLE_CALENDAR_SAMPLES;

describe.runIf(samples)('the module’s own files', () => {
  test.each([
    ['gregorian', '29 March 2022', 'Tuesday', [365, 366]],
    ['harptos', '1 Hammer 1495 DR', '1st', [365, 366]],
    ['greyhawk', '1 Needfest 591 cy', undefined, [364, 364]],
  ])('%s', (name, today, weekday, lengths) => {
    const [found] = read(readFileSync(path.join(samples, `${name}.json`), 'utf8'));
    expect([todayIn(found), weekdayIn(found)]).toEqual([today, weekday]);
    expect([1495, 1496].map((year) => yearLength(found.calendar, year))).toEqual(lengths);
  });
});
