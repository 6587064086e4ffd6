import { sledMiles } from '@houndmaster/rules';
import { isSpent } from '@houndmaster/rules/work/sled-figures';
import { sledPlan } from '@houndmaster/rules/work/sled';
import { expect, test } from 'vitest';
import { WorkTable } from '../support/work';

test.each([
  [680, 'packed', false, 30],
  [680, 'packed', true, 37],
  [700, 'packed', false, 20],
  [1020, 'packed', false, 20],
  [1360, 'packed', false, 10],
  [1400, 'packed', false, 0],
  [680, 'soft', false, 20],
  [700, 'broken', true, 12],
])(
  'eight dogs of Strength 5 and move 15 with %i lb on %s going, forced %s, make %i miles',
  (load, snow, forced, miles) => {
    expect(sledMiles({ strengths: Array(8).fill(5), move: 15, load, snow, forced })).toBe(miles);
  },
);

function journey(settings, dogs = ['A', 'B', 'C', 'D'].map((name) => ({ name, role: 'sled' }))) {
  const table = new WorkTable('sled', dogs, settings);
  for (const { id } of table.campaign.dogs.values())
    table.run('dog.override', { id, stat: 'move', value: 15 });
  return table;
}

test('a dog without the role or Haul pulls half', () => {
  const dogs = [{ name: 'A' }, { name: 'B', skills: [{ skillId: 'haul' }] }];
  expect(sledPlan(journey({ outIds: [] }, dogs).field).pull.valueOf()).toBe(127.5);
});

test('a journey passes its days, and totals its miles and food', () => {
  const table = journey({ miles: 70 });
  const { day } = table.campaign.info;
  table.act('work.finish');
  expect(table.campaign.info.day - day).toBe(3);
  expect(table.texts.at(-1)).toBe('The sled journey is over: 70 miles in 3 days, on 15 rations.');
  expect(table.entries.find(({ dogId }) => dogId === table.dog('A').id).text).toBe(
    'A pulls a sled 70 miles in 3 days.',
  );
  table.undo();
  expect([table.campaign.info.day, table.scene.stage]).toEqual([day, 'prepared']);
});

test('forced days grow harder, and a spent dog pulls half until a day of rest', () => {
  const table = journey({ miles: 200, forced: true });
  const spent = () => [...table.campaign.dogs.values()].filter(isSpent).map(({ name }) => name);
  table.next(5, 5, 5, 6);
  expect([table.work.covered, spent(), sledPlan(table.field).pull.valueOf()]).toEqual([37, ['D'], 297.5]);
  table.next(4, 4, 5);
  expect(spent()).toEqual(['C', 'D']);
  table.act('work.next', { other: true });
  expect([spent(), table.work.days, table.work.forcedDays]).toEqual([[], 3, 0]);
});

test('a load that cannot be moved is refused, and no day passes', () => {
  const table = journey({ cargo: 500 });
  const before = table.state();
  expect(() => table.act('work.next')).toThrow('A pull of 340 lb gets nowhere with 760 lb.');
  expect(table.state()).toEqual(before);
});

test('a whole journey stops once spent dogs slow the sled', () => {
  const table = journey({ miles: 900, forced: true, cargo: 80 });
  table.act('work.finish');
  expect(table.work.outcome).toBeNull();
  expect(table.work.covered).toBe(37 * table.work.days);
  expect(sledPlan(table.field).miles).toBeLessThan(37);
});
