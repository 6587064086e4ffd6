import { describe, expect, test } from 'vitest';
import { gestureOf, listedIds, select } from '../../src-renderer/ui/multi-select';

// A and B are headings, and "fold" is one row for two things.
const stands = { A: [1, 2], a1: [1], a2: [2], B: [3, 4, 5], b3: [3], fold: [4, 5] };
const listing = {
  items: Object.keys(stands),
  keyOf: (item) => item,
  idsOf: (item) => stands[item],
  isHeading: (item) => item.length === 1,
};

const after = (steps, start = { ids: [] }) =>
  steps.split(', ').reduce((selection, step) => {
    const [gesture, item] = step.split(' ');
    return select(listing, selection, item, gesture);
  }, start);

describe('a gesture', () => {
  test.each([
    ['replaces the choice', 'only a1, only b3', [3]],
    ['takes all under a heading', 'only a1, only B', [3, 4, 5]],
    ['adds a row', 'only b3, toggle a1', [3, 1]],
    ['drops a row', 'only A, toggle a1', [2]],
    ['fills a group that is partly chosen', 'only b3, toggle B', [3, 4, 5]],
    ['drops a group that is wholly chosen', 'only a1, toggle B, toggle B', [1]],
    ['runs past a heading without taking its group', 'only a2, run b3', [2, 3]],
    ['runs upwards', 'only b3, run a2', [2, 3]],
    ['takes a folded row whole', 'only b3, run fold', [3, 4, 5]],
    ['shrinks and turns a run about its start', 'only a2, run fold, run a1', [1, 2]],
    ['starts a run where the cursor was moved to', 'only a1, run a2, move b3, run fold', [3, 4, 5]],
    ['adds a run to the rest', 'only a1, move b3, addRun fold', [1, 3, 4, 5]],
    ['takes one row when a run has no start', 'run b3', [3]],
  ])('%s', (_, steps, ids) => expect(after(steps).ids).toEqual(ids));

  test('that only moves leaves the very same choice', () => {
    const ids = [1];
    expect(after('move b3', { ids }).ids).toBe(ids);
  });

  test('forgets a run once the cursor has been put elsewhere', () => {
    expect(after('run fold', { ...after('only a1, run a2'), cursor: 'b3' }).ids).toEqual([3, 4, 5]);
  });

  test('keeps those that a search has hidden, and starts no run from them', () => {
    expect(after('addRun a2', { ids: [9], cursor: 'hidden' }).ids).toEqual([9, 2]);
  });
});

test('choosing all takes each thing once', () => expect(listedIds(listing)).toEqual([1, 2, 3, 4, 5]));

test.each([
  [{ by: 'click' }, 'only', 'toggle'],
  [{ by: 'click', mod: true }, 'toggle', 'toggle'],
  [{ by: 'tick' }, 'toggle', 'toggle'],
  [{ by: 'click', shift: true }, 'run', 'addRun'],
  [{ by: 'click', shift: true, mod: true }, 'addRun', 'addRun'],
  [{ by: 'arrow' }, 'only', 'move'],
  [{ by: 'arrow', mod: true }, 'move', 'move'],
  [{ by: 'arrow', shift: true }, 'run', 'addRun'],
])('%o is "%s" in a list and "%s" in a checklist', (press, inList, inChecklist) => {
  expect([gestureOf(press), gestureOf(press, true)]).toEqual([inList, inChecklist]);
});
