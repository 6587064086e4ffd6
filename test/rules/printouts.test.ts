import { kindWords } from '@houndmaster/rules/kennel/breeds';
import { describe, expect, test } from 'vitest';
import { printoutOf } from '../../src-main/print/printouts';
import { Table } from '../support/table';

test.each([
  [{ type: 'war', breed: 'Mastiff', role: 'war' }, 'Hild', 'Hild’s war dog, a Mastiff'],
  [{ type: 'tracking', breed: 'Bloodhound', role: 'bloodhound' }, '', 'Bloodhound'],
  [{ type: 'tracking', breed: 'Beagle', role: 'bloodhound' }, '', 'Tracker, a Beagle'],
  [{ type: 'hunting', breed: 'Irish Setter', role: 'hunting' }, '', 'Hunting dog, an Irish Setter'],
  [{ type: 'mongrel', breed: '', role: 'none' }, 'Mira', 'Mira’s mongrel'],
])('%j of %j is called %j', (dog, master, words) => {
  expect(kindWords(dog, master)).toBe(words);
});

test('the GM’s sheet has wounds, nerve, queued lessons, acclimation and a dead master', () => {
  const table = new Table();
  const [masterId, workerId] = [table.addPerson(), table.addPerson({ name: 'Odo', handles: ['guard'] })];
  const id = table.addDog({ role: 'guard', masterId, hp: 45, traits: { intelligence: 10 } });
  table.run('dog.setHp', { ids: [id], hp: 33 });
  table.run(
    'lesson.plan',
    { ids: [id], trainerId: workerId, skills: ['stay', 'guard'].map((skillId) => ({ skillId })) },
    { force: true },
  );
  table.run(
    'job.start',
    { ids: [id], aim: { kind: 'owner', personId: workerId }, workerId },
    { force: true },
  );
  table.run('person.die', { id: masterId });
  const { passages } = printoutOf(table.campaign, { kind: 'gm-sheet', ids: [id] }).dossiers[0];
  expect(Object.fromEntries(passages.map(({ label, text }) => [label, text]))).toMatchObject({
    Now: 'At 33 of 45 hp',
    Nerve: 'In a fight it holds on 1-5 on a d12, and otherwise on 1 on a d12.',
    Ties: expect.stringContaining('Master Hild (dead)'),
    Learning: 'Stay: in training, 0 days so far; Guard: waiting its turn; Acclimating to Odo: 0 days so far',
  });
});

test('a service record tells a story, with no dice or bookkeeping', () => {
  const table = new Table();
  const journal = [];
  const run = (name, input) => [table.run(name, input), journal.push(...table.entries)][0];
  const masterId = table.addPerson();
  const { id } = run('dog.create', { name: 'Rex', role: 'guard', masterId, traits: { intelligence: 2 } });
  run('dog.rerollTrait', { id, trait: 'strength' });
  run('dog.check', { id, trait: 'loyalty' });
  run('dog.school', { ids: [id], schooling: 'trained' });
  run('person.die', { id: masterId });
  for (const kills of [1, 2])
    journal.push({ day: 1, text: 'Rex fought.', dogId: id, kills, audience: 'players' });
  const { history, passages } = printoutOf(table.campaign, { kind: 'record', ids: [id] }, journal).records[0];
  expect(history.map(({ text }) => text)).toEqual([
    'Rex joins the kennel.',
    'Rex learns Stay and Alarm.',
    'Rex loses its master, Hild.',
    'Rex fought.',
    'Rex fought.',
  ]);
  expect(passages).toContainEqual({
    label: 'Service',
    text: 'It has been in 2 fights, and has brought down 3 foes.',
  });
});

describe('a scene’s sheet', () => {
  test('has everyone in it, with a tally of hit points for each', () => {
    const table = new Table({ sample: true });
    const [scene] = table.state().scenes;
    const { sides } = printoutOf(table.campaign, { kind: 'scene', ids: [scene.id] }).sheet;
    const entries = sides.flatMap(({ entries }) => entries);
    expect(entries.flatMap(({ tallies }) => tallies)).toHaveLength(scene.members.length);
    expect(entries.find(({ name }) => name === 'Brutus')).toMatchObject({
      figures: 'AC 4 · THAC0 17 · bite 2d4+4 · move 12 · saves 13/15/14/16/16',
      remarks: expect.stringContaining('Loose if its handler falls.'),
      tallies: [{ hp: 16 }],
    });
  });
});
