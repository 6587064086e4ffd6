import { trailOdds } from '@houndmaster/rules';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { playerView } from '@houndmaster/rules/players/window';
import { leadNose } from '@houndmaster/rules/work/nose';
import { oddsWith, trailNoses } from '@houndmaster/rules/work/trail';
import { expect, test } from 'vitest';
import { bloodhound, legs, WorkTable } from '../support/work';

const trail = (settings, dogs = [bloodhound()]) => new WorkTable('trail', dogs, settings);
const lead = ({ field }) => leadNose(field, trailNoses(field));

test.each([
  [['plain'], [-2], '35/36'],
  [['water'], [2], '13/18'],
  [['plain', 'water', 'plain'], [-2, 2, -2], '15925/23328'],
])('a bloodhound of Intelligence 8 on a trail 14 hours old: %j', (grounds, modifiers, odds) => {
  const table = trail({ ageHours: 14, legs: legs(...grounds) });
  expect(oddsWith(table.field, lead(table)).toFraction()).toBe(odds);
  expect(trailOdds({ intelligence: 8, legs: modifiers }).toFraction()).toBe(odds);
});

test.each([
  [{ hasScent: true }, -4],
  [{ strong: true }, -4],
  [{ hidesScent: true }, 0],
  [{ ageHours: 35 }, -1],
  [{ rainHours: 9 }, 3],
  [{ other: 2 }, -1],
])('%j makes a bloodhound’s check %i harder', (settings, modifier) => {
  expect(lead(trail(settings)).check.modifier).toBe(modifier);
});

test('the app knows of four foes, other trackers, a missing skill and a missing handler', () => {
  const names = ['A', 'B', 'C', 'D'];
  const table = trail({}, [
    ...names.map((name) => bloodhound(5, { name })),
    { name: 'Pip', traits: { intelligence: 10 } },
  ]);
  table.addFoes({ name: 'bandits', count: 4 });
  const modifiers = () => trailNoses(table.field).map(({ check }) => check.modifier);
  expect(modifiers()).toEqual([-6, -6, -6, -6, 4]);
  expect(lead(table).dog.name).toBe('A');
  table.act('scene.dismiss', { ids: [table.hild] });
  expect(modifiers()).toEqual([-4, -4, -4, -4, 5]);
  table.set({ leadId: table.dog('Pip').id });
  expect(lead(table).dog.name).toBe('Pip');
});

test('each failure costs an hour and is 2 harder, and the third loses the trail', () => {
  const table = trail({ ageHours: 14, legs: legs('water', 'water') });
  table.next(7);
  table.next(4);
  expect(table.work).toMatchObject({ at: 1, fails: 0, hours: 2 });
  for (const face of [7, 5, 3]) table.next(face);
  expect([table.work.outcome, table.work.hours, table.scene.stage]).toEqual(['lost', 5, 'over']);
  expect(table.texts).toContain(
    'Vesper leads the way on the trail of the quarry for 5 hours, until it is lost.',
  );
});

test('the players cannot tell a false trail from a failure, nor see what lies ahead', () => {
  const [failed, astray] = [11, 12].map((face) => {
    const table = trail({ legs: legs('water', 'town', 'rock'), safeAfter: 9 });
    table.addFoes();
    table.next(face);
    return table;
  });
  expect([failed.work.hours, Math.min(2, astray.work.hours)]).toEqual([1, 2]);
  const seen = ({ campaign, entries }) => {
    const known = forPlayers(campaign);
    return [[...known.scenes.values()], playerView(known, entries)];
  };
  expect(seen(astray)).toEqual(seen(failed));
  expect(JSON.stringify(seen(failed))).not.toMatch(/town|rock|bandit/i);
});

test('a quarry that is safe by then cannot be fought', () => {
  const table = trail({ legs: legs('plain'), safeAfter: 1, other: 3 });
  table.addFoes();
  table.next(9);
  table.next(1);
  expect([table.work.outcome, table.scene.stage]).toEqual(['late', 'over']);
  expect(() => table.act('work.fight')).toThrow('is over');
});

test.each([
  ['silent trackers may surprise', ['tracking', 'silence'], [9, 1], 'foes'],
  ['a noisy one may only be surprised', ['tracking'], [1], 'party'],
])('a trail opens its fight, where %s', (_, skills, faces, surprised) => {
  const table = trail({ legs: legs('plain') }, [
    bloodhound(8, { skills: skills.map((skillId) => ({ skillId })) }),
  ]);
  expect(() => table.act('fight.initiative')).toThrow('no fight has begun');
  table.next(1);
  expect(() => table.act('work.fight')).toThrow('Add the foes');
  table.addFoes();
  table.roll('work.fight', { sceneId: table.sceneId }, faces);
  expect(table.scene).toMatchObject({ round: 1, surprised });
  expect(playerView(forPlayers(table.campaign), []).fight.foes).toMatchObject([{ count: 2 }]);
  table.run('scene.reset', { id: table.sceneId });
  expect(table.scene).toMatchObject({ stage: 'prepared', sneaking: null, work: { at: 0, fight: null } });
});

test('a leg that has been reached stays, and another kind’s setting is refused', () => {
  const table = trail({});
  table.next(1);
  expect(() => table.set({ legs: legs('plain') })).toThrow('must stay');
  expect(() => table.set({ miles: 5 })).toThrow('A trail has no such setting.');
  expect(() => table.run('scene.setKind', { id: table.sceneId, kind: 'sled' })).toThrow('has begun');
});

test('the players keep the picture of a trail that is over, with its leader and without its hours', () => {
  const table = trail({ legs: [{ ground: 'rock', hours: 5 }], safeAfter: 1 }, [
    bloodhound(),
    bloodhound(2, { name: 'Pip' }),
  ]);
  table.next(1);
  table.run('dog.setStatus', { ids: [table.dog('Vesper').id], status: 'dead' });
  const seen = () => playerView(forPlayers(table.campaign), []).work;
  expect(seen().picture).toMatchObject({ outcome: 'late', lead: { name: 'Vesper' }, legs: legs('rock') });
  table.run('time.advance', { spans: [{ pace: 'rest', days: 1 }] });
  expect(seen()).toBeNull();
});
