import { trainingDays } from '@houndmaster/rules';
import { muster } from '@houndmaster/rules/encounter/muster';
import { readRoster } from '@houndmaster/rules/exchange/read-roster';
import { rosterCells } from '@houndmaster/rules/exchange/write-roster';
import { stockFoes } from '@houndmaster/rules/foes/stock';
import { headCount, stockFoeNamed } from '@houndmaster/rules/kennel/beasts';
import { teamControl } from '@houndmaster/rules/kennel/handlers';
import { statSums } from '@houndmaster/rules/kennel/sums';
import { cardOf } from '@houndmaster/rules/print/card';
import { decisions } from '@houndmaster/rules/time/decisions';
import { beforeEach, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

let table, wren;
beforeEach(() => {
  table = new TrainingTable();
  wren = table.addPerson({ name: 'Wren', animalTraining: true, handles: ['guard'], hp: 30 });
});

function tame(species, more = {}) {
  const { id } = table.run('beast.create', {
    foe: stockFoeNamed(species),
    name: 'Hoot',
    masterId: wren,
    ...more,
  });
  for (const trait of ['intelligence', 'aggressiveness', 'strength'])
    table.run('dog.setTrait', { id, trait, score: 5 });
  return id;
}

test('a wolf of Intelligence 5 learns an initial skill of base 14 from an animal trainer in 14 days', () => {
  expect(trainingDays({ baseDays: 14, intelligence: 5, animalTraining: true, wildness: 1 })).toBe(14);
  const wolf = tame('Wolf');
  table.teach(wolf, wren, 'come', { baseDays: 14 });
  table.advance(20);
  expect(table.entries.map(({ text }) => text)).toContain('Hoot learns Come after 14 days.');
});

test.each([
  ['Wolf', 1, 'wolf'],
  ['Hawk', 1, 'hawk'],
  ['Brown bear', 2, 'bear'],
  ['Mountain lion', 2, 'cat'],
  ['Wild boar', 2, 'paw'],
  ['Owlbear', 3, 'owlbear'],
  ['Bugbear', 3, 'paw'],
  ['Rust monster', 3, 'paw'],
])(
  'a %s has wildness %i and the outline of a %s, and its card does not call it a dog',
  (species, wildness, build) => {
    const beast = table.dog(tame(species, { role: 'guard' }));
    expect([beast.beast.wildness, beast.traits.loyalty, beast.born]).toEqual([
      wildness,
      Math.max(1, beast.rolls.loyalty - wildness),
      undefined,
    ]);
    expect(cardOf(table.campaign, beast)).toMatchObject({
      likeness: { build },
      byline: `Wren’s guard ${species.toLowerCase()}`,
    });
  },
);

test('every stock foe can be tamed, explained and taken through a roster', () => {
  const own = { ...stockFoeNamed('Owlbear'), name: 'Giant weasel', ac: 3 };
  for (const foe of [...stockFoes, own, { ...stockFoeNamed('Owlbear'), name: 'Griffon' }])
    table.run('beast.create', { foe });
  table.addDog({ sex: 'female', age: 100 });
  const dogs = [...table.campaign.dogs.values()];
  for (const dog of dogs)
    expect(JSON.stringify(statSums(dog, table.campaign.ruleset))).not.toMatch(/null|undefined|NaN/);
  const cells = rosterCells(table.campaign, dogs, true);
  expect(cells.flat()).toContain('Griffon (as Owlbear)');
  const sheet = cells.map((row, at) => ({ number: at + 1, cells: row.map(String) }));
  const copy = new TrainingTable();
  copy.run('roster.import', { dogs: readRoster(sheet, copy.campaign.ruleset).rows.map(({ dog }) => dog) });
  expect(rosterCells(copy.campaign, [...copy.campaign.dogs.values()], true)).toEqual(cells);
});

test('an owlbear fights with its own figures, and its traits add to its heaviest blow alone', () => {
  const id = tame('Owlbear');
  table.run('dog.setTrait', { id, trait: 'aggressiveness', score: 10 });
  const scene = table.campaign.scenes.get(table.run('scene.create', {}).id);
  const { figures } = muster(table.campaign, scene).byId.get(id);
  expect(figures).toMatchObject({ ac: 5, thac0: 13, size: 'L', hitDice: { count: 5, bonus: 2 } });
  expect(figures.blows.map(({ damage }) => damage)).toEqual(['1d6', '1d6', '2d6+4']);
});

test('a wolf takes the room of two dogs, and twice as long to acclimate', () => {
  const wolf = tame('Wolf', { role: 'guard' });
  for (const name of ['A', 'B', 'C']) table.addDog({ name, role: 'guard', masterId: wren });
  expect(teamControl(table.campaign)[0].over.map(({ name }) => name)).toEqual(['C']);
  const personId = table.addPerson({ handles: ['guard'] });
  const start = (workerId) =>
    table.run('job.start', { ids: [wolf], aim: { kind: 'owner', personId }, workerId });
  expect(() => start(personId)).toThrow('takes an animal trainer');
  expect(() => table.plan(wolf, personId, ['come'])).toThrow('Only an animal trainer');
  start(wren);
  table.advance(100);
  expect(table.entries[1]).toMatchObject({ day: 59, text: 'Hoot is acclimated to Hild.' });
});

test.each([
  [3, 1],
  [4, 0],
])('with a %i on its d6, an owlbear turns on its trainer %i times', (temper, times) => {
  const id = tame('Owlbear');
  table.teach(id, wren, 'come', { baseDays: 4 });
  table.lesson(id, 'come').secret.temper = temper;
  const { days } = table.run('time.advance', { spans: [{ days: 30 }], stopAtDecision: true });
  expect([days, decisions(table.campaign).length]).toEqual([times ? 8 : 30, times]);
  if (!times) return;
  table.roll('beast.turn', { id, personId: wren, waived: false }, [5, 3, 4]);
  expect([table.person(wren).wounds, decisions(table.campaign)]).toEqual([7, []]);
});

test('a beast has no litters and does not age', () => {
  const wolf = tame('Wolf');
  expect(() => table.run('dog.mate', { damId: wolf, sireId: table.addDog({ sex: 'male' }) })).toThrow(
    'no litters',
  );
  expect(() => table.run('dog.setLife', { ids: [wolf], age: 400 })).toThrow('does not age');
});

test('a team is called beasts for as long as it holds no dog', () => {
  const hoot = tame('Owlbear', { role: 'guard' });
  const [team] = table.campaign.teams.keys();
  const name = () => table.campaign.teams.get(team).name;
  expect(name()).toBe('Wren’s guard beasts');
  table.run('person.edit', { id: wren, name: 'Odo' });
  expect(name()).toBe('Odo’s guard beasts');

  const { id: rex } = table.run('dog.create', { role: 'guard', masterId: wren });
  expect(name()).toBe('Odo’s guard dogs');
  expect([[hoot], [hoot, rex]].map((ids) => headCount(ids.map((id) => table.dog(id))))).toEqual([
    '1 beast',
    '2 dogs',
  ]);
  table.run('team.assign', { dogIds: [rex], teamId: null });
  expect(name()).toBe('Odo’s guard beasts');

  table.run('team.edit', { id: team, name: 'The menagerie' });
  table.run('team.assign', { dogIds: [rex], teamId: team });
  expect(name()).toBe('The menagerie');
});

test('in a fight, beasts with no team are called beasts until a dog joins them', () => {
  const id = tame('Wolf');
  const sceneId = table.run('scene.create', {}).id;
  const name = () => muster(table.campaign, table.campaign.scenes.get(sceneId)).byId.get(id).dog.team.name;
  expect(name()).toBe('Wren’s beasts');
  table.run('scene.enlist', {
    sceneId,
    side: 'party',
    ids: [table.addDog({ masterId: wren, role: 'none' })],
  });
  expect(name()).toBe('Wren’s dogs');
});
