import { expect, test } from 'vitest';
import { WorkTable } from '../support/work';

/** The order dice of a hunting dog that is sent at its game. */
const GOES_IN = [3];

const hound = (more = {}) => ({ name: 'Fleet', role: 'hunting', ...more });

function withMove(table, move) {
  for (const { id } of table.campaign.dogs.values())
    table.run('dog.override', { id, stat: 'move', value: move });
  return table;
}
function chase(settings) {
  const table = withMove(new WorkTable('chase', [hound()], settings), 15);
  table.act('work.setTactics', { side: 'party', push: false });
  return table;
}

function hunt(name, dog = hound()) {
  const table = withMove(new WorkTable('hunt', [dog]), 15);
  table.run('dog.edit', { ids: [table.dog('Fleet').id], quarry: name });
  table.set({ game: table.campaign.ruleset.hunt.quarries.find((quarry) => quarry.name === name) });
  return table;
}

test('hounds of move 15 catch a badger from 80 yards in round 1', () => {
  const table = chase({ foesMove: 6, startGap: 80, quarry: 'the badger' });
  table.next();
  expect(table.texts[0]).toBe('Round 1. The dogs: 150 yards. The badger: 60 yards. It is a catch.');
  expect(table.work.outcome).toBe('caught');
});

test('a push is half as fast again, 1 harder each time, and a failure is half speed and the last', () => {
  const table = chase({ foesMove: 15, startGap: 200 });
  table.act('work.setTactics', { side: 'party', push: true });
  table.next(5);
  table.next(5);
  table.next();
  expect(table.work.run.gaps).toEqual([200, 125, 200, 200]);
});

test('a failed hazard loses the round, and a side with no dogs checks against 6', () => {
  const table = chase({ foesMove: 15, startGap: 200 });
  for (const [side, face] of [
    ['foes', 6],
    ['foes', 7],
    ['party', 6],
  ]) {
    table.act('work.setTactics', { side, hazard: true });
    table.next(face);
  }
  expect(table.work.run.gaps).toEqual([200, 200, 50, 200]);
});

test.each([
  ['at 300 yards', { foesMove: 26 }, [80, 190, 300]],
  ['after 10 rounds', { foesMove: 15 }, Array(11).fill(80)],
])('the quarry escapes %s', (_, settings, gaps) => {
  const table = chase(settings);
  table.act('work.finish');
  expect([table.work.run.gaps, table.work.outcome, table.scene.stage]).toEqual([gaps, 'escaped', 'over']);
});

test('a sprinter loses 3 from its move each round after the second', () => {
  const table = chase({ foesMove: 18, sprints: true });
  table.act('work.finish');
  expect(table.work.run.gaps).toEqual([80, 110, 140, 140, 110, 50, 0]);
});

test('a chase opens its fight with nobody surprised, and those who did not run out of reach', () => {
  const table = chase({});
  table.addFoes({ name: 'bandits', count: 1, move: 6 });
  table.next();
  table.roll('work.fight', { sceneId: table.sceneId }, []);
  expect(table.field.fight.sides.party.map(({ name, distant }) => [name, distant])).toEqual([
    ['Hild', true],
    ['Fleet', false],
  ]);
  expect(table.scene).toMatchObject({ round: 1, surprised: null });
});

test('a hunt has four searches of two hours', () => {
  const table = hunt('hare');
  for (let search = 0; search < 4; search++) table.next(11);
  expect([table.work.hours, table.scene.stage]).toEqual([8, 'over']);
  expect(table.texts.at(-1)).toBe('The hunt is over: 8 hours, nothing in the bag and 0 days of food.');
});

test('a badger is found, run down, fought and eaten', () => {
  const table = hunt('badger');
  table.next(1);
  table.next(...GOES_IN, 4, 4);
  table.next();
  expect(table.work.outcome).toBe('caught');
  table.act('work.fight');
  const [badger] = table.field.fight.sides.foes;
  expect(table.field.dogs[0].target).toMatchObject({ name: 'Badger' });
  table.act('creature.damage', { ids: [badger.id], amount: 50 });
  table.run('scene.end', { id: table.sceneId });
  expect(table.texts).toContain('The hunt is over: 2 hours, 1 badger in the bag and 3 days of food.');
  table.run('scene.reset', { id: table.sceneId });
  expect(table.field.fight.sides.foes).toEqual([]);
});

test.each([
  ['grouse', [], [5], 1],
  ['grouse', [], [6], 0],
  ['grouse', ['retrieve'], [], 1],
  ['waterfowl', ['retrieve'], [12], 0],
  ['waterfowl', ['retrieve', 'water-skills'], [], 1],
])('a shot %s, with %j and dice of %j, gives food for %i', (name, skills, faces, food) => {
  const table = hunt(name, hound({ skills: skills.map((skillId) => ({ skillId })) }));
  table.next(1);
  table.next(...GOES_IN);
  expect(() => table.act('work.finish')).toThrow('whether the bird falls');
  table.next(...faces);
  expect(table.work).toMatchObject({ food, step: 'find' });
});
