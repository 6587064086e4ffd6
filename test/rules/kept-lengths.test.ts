import { outlookOf } from '@houndmaster/rules/time/outlook';
import { daysDone } from '@houndmaster/rules/training/progress';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readWhole } from '../support/files';
import { TrainingTable } from '../support/training';

test('a corrected base time keeps the days done, up to the new length', () => {
  const table = new TrainingTable();
  const rex = table.addDog();
  table.teach(rex, table.addPerson(), 'come', { baseDays: 10 });
  table.advance(5);
  table.onLesson('lesson.correct', rex, 'come', { baseDays: 20 });
  expect(daysDone(table.lesson(rex, 'come').secret, 20)).toBe(5);
  table.onLesson('lesson.correct', rex, 'come', { baseDays: 4 });
  table.advance(3);
  expect(table.dayOf('learns Come')).toBe(6);
});

test('marking a lesson learned warns of a missing prerequisite', () => {
  const table = new TrainingTable();
  const rex = table.addDog({ name: 'Rex', role: 'none' });
  table.plan(rex, table.addPerson(), ['attack']);
  expect(() => table.onLesson('lesson.finish', rex, 'attack')).toThrow('Rex needs Come before Attack.');
  table.onLesson('lesson.finish', rex, 'attack', {}, { force: true });
  expect(table.dog(rex).skills).toMatchObject([{ skillId: 'attack' }]);
});

test('clocks under way keep their length when the week and the month change, and new ones take the new', () => {
  const table = new TrainingTable();
  const personId = table.addPerson({ animalTraining: true });
  const start = (id) => {
    table.run('bond.adopt', { ids: [id], personId });
    for (const aim of [
      { kind: 'owner', personId },
      { kind: 'role', role: 'guard' },
    ])
      table.run('job.start', { ids: [id], aim, workerId: personId });
    return table.dog(id);
  };
  const dog = start(table.addDog({ role: 'none' }));
  const prospects = () => dog.clocks.map((clock) => outlookOf(table.campaign, [dog]).of(dog, clock));
  const before = prospects();
  table.run('rules.edit', { house: { ...table.campaign.ruleset.house, weekDays: 10, monthDays: 40 } });
  expect(prospects()).toEqual(before);
  expect(start(table.addDog({ role: 'none' })).clocks).toMatchObject([
    { weekDays: 10 },
    { monthDays: 40 },
    { monthDays: 40 },
  ]);
});

test('a clock of format 1 keeps the length that its house rules gave it', () => {
  const file = JSON.parse(
    readFileSync(new URL('../fixtures/format-1/campaign.houndmaster', import.meta.url), 'utf8'),
  );
  Object.assign(file.campaign.ruleset.house, { weekDays: 10, monthDays: 28 });
  const clocks = readWhole(JSON.stringify(file)).campaign.dogs.flatMap(({ clocks }) => clocks);
  expect(clocks.find(({ kind }) => kind === 'bond')).toMatchObject({ weekDays: 10, monthDays: 28 });
  expect(clocks.find(({ batch }) => batch)).toMatchObject({ monthDays: 28 });
});
