import { expect, test } from 'vitest';
import { Table } from '../support/table';

test('a free roll takes table dice, and is a secret unless it is made in the open', () => {
  const table = new Table();
  expect(table.roll('dice.roll', { dice: '2d6+1' }, [3, 4])).toMatchObject({ total: 8, audience: 'gm' });
  expect(table.entries).toMatchObject([
    { text: 'The GM rolls 2d6+1 and gets 8.', audience: 'gm', rolls: [{ face: 3 }, { face: 4 }] },
  ]);
  table.run('dice.roll', { dice: 'd20', open: true });
  expect(table.entries[0].audience).toBe('players');
});

test('undo is no free reroll, and bad dice are refused', () => {
  const table = new Table();
  const { total } = table.run('dice.roll', { dice: '9d100' });
  table.undo();
  expect(table.run('dice.roll', { dice: '9d100' }).total).toBe(total);
  expect(() => table.run('dice.roll', { dice: '5000d6' })).toThrow('at most 1,000 dice');
});
