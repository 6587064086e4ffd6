import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { describe, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

/** Hild is to acclimate her guard dog Rex to each of these places in turn. */
function acclimating(...names) {
  const table = new TrainingTable();
  const hild = table.addPerson({ handles: ['guard'] });
  const dogId = table.addDog({ name: 'Rex', role: 'guard', masterId: hild });
  const placeIds = names.map((name) => table.run('place.add', { name }).id);
  for (const placeId of placeIds) table.run('job.start', { ids: [dogId], aim: { kind: 'place', placeId } });
  return { table, dogId, placeIds, clockId: table.dog(dogId).clocks[0].id };
}

describe('correcting a clock', () => {
  test('acclimation set to 25 days ends in 5 more', () => {
    const { table, dogId, clockId, placeIds } = acclimating('The inn');
    table.run('clock.correct', { dogId, clockId, daysSoFar: 25 });
    table.advance(4);
    expect(table.dog(dogId).placeIds).toEqual([]);
    table.advance(1);
    expect(table.dog(dogId).placeIds).toEqual(placeIds);
  });

  test('a bond counts the days towards the step after the standing that is now on the sheet', () => {
    const table = new TrainingTable();
    const [dogId, personId] = [table.addDog(), table.addPerson()];
    const stand = (standing) => table.run('dog.setStanding', { ids: [dogId], personId, standing });
    stand('stranger');
    table.run('bond.start', { ids: [dogId], personId });
    const [clock] = table.dog(dogId).clocks;
    clock.secret.pack = 2;
    stand('friend');
    table.run('clock.correct', { dogId, clockId: clock.id, daysSoFar: 34 });
    const confirm = () => table.run('bond.confirm', { ids: [dogId], personId });
    expect(confirm).toThrow('No such proposal is waiting.');
    table.advance(1);
    confirm();
    expect(table.dog(dogId).standing[personId]).toBe('pack');
  });

  test('days below 0 are refused, and so is a clock that has run out', () => {
    const { table, dogId, clockId } = acclimating('The inn');
    const correct = (daysSoFar) => () => table.run('clock.correct', { dogId, clockId, daysSoFar });
    expect(correct(-1)).toThrow('must be a whole number from 0');
    table.advance(30);
    expect(correct(5)).toThrow('Rex no longer has that clock.');
  });
});

describe('stopping a clock', () => {
  test('the work is given up, and the handler’s next job takes its own whole month', () => {
    const { table, dogId, clockId, placeIds } = acclimating('The inn', 'The keep');
    table.advance(10);
    table.run('clock.stop', { ids: [dogId], clockIds: [clockId] });
    table.advance(29);
    expect(table.dog(dogId).placeIds).toEqual([]);
    table.advance(1);
    expect(table.dog(dogId)).toMatchObject({ placeIds: [placeIds[1]], clocks: [] });
  });

  test('a clock must be chosen', () => {
    const { table, dogId } = acclimating('The inn');
    expect(() => table.run('clock.stop', { ids: [dogId], clockIds: [] })).toThrow('choose at least one');
  });
});

describe('marking a lesson learned', () => {
  function pupil(intelligence, skillIds) {
    const table = new TrainingTable();
    const dogId = table.addDog({ name: 'Rex', role: 'none', traits: { intelligence } });
    table.plan(dogId, table.addPerson({ animalTraining: true }), skillIds);
    return { table, dogId };
  }

  test('no time passes, and the lesson that waited for it starts', () => {
    const { table, dogId } = pupil(5, ['stay', 'guard']);
    table.onLesson('lesson.finish', dogId, 'stay');
    expect(table.dog(dogId).skills).toEqual([{ skillId: 'stay', detail: '', kind: 'initial', slots: 1 }]);
    expect(table.entries[0]).toMatchObject({ day: 0, text: 'Rex learns Stay.' });
    expect(table.started(dogId)).toEqual(['guard']);
  });

  test('a lesson that had not started still costs its slots', () => {
    const { table, dogId } = pupil(5, ['stay', 'guard']);
    table.onLesson('lesson.finish', dogId, 'guard', {}, { force: true });
    expect(slotsOf(table.dog(dogId))).toEqual({ total: 5, spent: 2, reserved: 1, free: 2 });
  });

  test('it outranks a failed check, and the skill is acquired', () => {
    const { table, dogId } = pupil(1, ['come', 'heel']);
    table.onLesson('lesson.correct', dogId, 'heel', { check: 20 });
    table.advance(60);
    expect(table.lesson(dogId, 'heel').state).toBe('failed');
    table.onLesson('lesson.finish', dogId, 'heel');
    expect(table.dog(dogId).skills.at(-1)).toMatchObject({ skillId: 'heel', kind: 'acquired', slots: 0 });
  });

  test('it cannot be done twice', () => {
    const { table, dogId } = pupil(5, ['stay']);
    const input = { dogId, lessonId: table.lesson(dogId, 'stay').id };
    table.run('lesson.finish', input);
    expect(() => table.run('lesson.finish', input)).toThrow('Rex no longer has that lesson.');
  });
});
