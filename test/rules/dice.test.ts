import { formatDice, parseDice, Refusal } from '@houndmaster/rules';
import { diceStream, seedState } from '@houndmaster/rules/dice/stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['2d4+4', '2d4+4'],
  [' D6 - 2 ', '1d6-2'],
  ['1d6−1', '1d6-1'],
  ['d%', '1d100'],
  ['3', '3'],
  ['1-6', '1d6'],
  ['1–2', '1d2'],
  ['1-3', '1d3'],
  ['2-8', '2d4'],
  ['2-7', '1d6+1'],
  ['2-5', '1d4+1'],
  ['2-12', '2d6'],
  ['3-12', '3d4'],
  ['3-18', '3d6'],
  ['4-16', '4d4'],
  ['2-20', '2d10'],
  ['1-8+2', '1d8+2'],
  ['0-5', '1d6-1'],
])('"%s" is %s', (text, dice) => expect(formatDice(parseDice(text))).toBe(dice));

test.each([
  ['', 'not a dice roll'],
  ['0d6', 'not a dice roll'],
  ['2d0', 'not a dice roll'],
  ['8-2', 'not a dice roll'],
  ['2d4+', 'not a dice roll'],
  ['1 2', 'not a dice roll'],
  ['1001d6', 'at most 1,000 dice'],
  ['1d99999999999999999999', 'at most 10,000'],
])('"%s" is refused', (text, cause) => expect(() => parseDice(text)).toThrow(cause));

test('a range keeps its lowest and highest totals', () => {
  fc.assert(
    fc.property(fc.nat(60), fc.integer({ min: 1, max: 120 }), (low, span) => {
      const { count, sides, bonus } = parseDice(`${low}-${low + span}`);
      expect([count + bonus, count * sides + bonus]).toEqual([low, low + span]);
    }),
  );
});

test('damaged notation is refused by name, or read as dice that print and read back the same', () => {
  const scraps = fc.constantFrom(
    'd',
    'D',
    '1',
    '0',
    '6',
    '999',
    '+',
    '-',
    '–',
    ' ',
    '%',
    '.',
    'e',
    '\0',
    'x',
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: scraps, maxLength: 8 }), fc.string({ unit: 'binary' })),
      (text) => {
        let dice;
        try {
          dice = parseDice(text);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
          return;
        }
        expect(parseDice(formatDice(dice))).toEqual(dice);
      },
    ),
    { numRuns: 3000 },
  );
});

test('neighbouring seeds give an even first roll', () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 3000; seed++) counts[diceStream(seedState(seed)).next(6) - 1]++;
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(80);
});
