import { withoutSecrets } from '@houndmaster/rules/model/classify';
import { secrecy } from '@houndmaster/rules/model/secrecy';
import { trainingDays } from '@houndmaster/rules';
import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { dogSchema } from '@houndmaster/rules/model/dog';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { decisions } from '@houndmaster/rules/time/decisions';
import { previewPlan } from '@houndmaster/rules/time/plan-preview';
import { trainingSum } from '@houndmaster/rules/training/duration';
import { lessonsUnderWayText } from '@houndmaster/rules/training/progress-text';
import { describe, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

const all = { animalTraining: true, animalLore: true, animalHandling: true };

function scene({ intelligence = 5, trainer = {}, dog = {}, seed = 1 } = {}) {
  const table = new TrainingTable({ seed });
  const hild = table.addPerson(trainer);
  const rex = table.addDog({ name: 'Rex', traits: { intelligence }, ...dog });
  return { table, hild, rex };
}

describe('the length of a lesson', () => {
  test.each([
    [{ baseDays: 14, intelligence: 6 }, 13],
    [{ baseDays: 28, intelligence: 9, animalTraining: true }, 9],
    [{ baseDays: 28, intelligence: 9, animalTraining: true, acquired: true }, 18],
    [{ baseDays: 14, intelligence: 6, ...all }, 4],
    [{ baseDays: 7, intelligence: 10, ...all }, 3],
    [{ baseDays: 16, intelligence: 8, animalLore: true }, 9],
    [{ baseDays: 8, intelligence: 1 }, 10],
  ])('%o takes %i days', (teaching, days) => expect(trainingDays(teaching)).toBe(days));

  test.each([
    [{ baseDays: 14, intelligence: 6 }, '14 days × 7/8 (Intelligence 6) = 49/4, so 13 days'],
    [{ baseDays: 14, intelligence: 6, ...all }, '= 441/128, so 4 days'],
    [{ baseDays: 16, intelligence: 8, animalLore: true }, '× 3/4 (animal lore) = 9 days'],
    [{ baseDays: 7, intelligence: 10, ...all }, '= 63/64, so the minimum of 3 days'],
  ])('the sum for %o is shown', (teaching, sum) =>
    expect(trainingSum(teaching, defaultRuleset)).toContain(sum),
  );

  test('the shortest lesson takes six days at an hour a day', () => {
    const { table, hild, rex } = scene({ intelligence: 10, trainer: all });
    table.teach(rex, hild, 'come', { baseDays: 7 });
    table.advance({ days: 20, hours: 1 });
    expect(table.dayOf('learns Come')).toBe(6);
  });

  test('a forced march pauses it, short days stretch it and long ones gain nothing', () => {
    const { table, hild, rex } = scene({ intelligence: 6 });
    table.teach(rex, hild, 'alarm', { baseDays: 14 });
    table.advance(
      4,
      { days: 3, pace: 'march', hours: 2 },
      { days: 5, pace: 'travel', hours: 1 },
      { days: 30, hours: 3 },
    );
    expect(table.dayOf('learns Alarm')).toBe(19);
  });

  test('a new trainer keeps the share that is done', () => {
    const { table, hild, rex } = scene();
    table.teach(rex, hild, 'alarm', { baseDays: 28 });
    table.advance(10);
    table.run('lesson.setTrainer', { ids: [rex], trainerId: table.addPerson({ animalTraining: true }) });
    table.advance(30);
    expect(table.dayOf('learns Alarm')).toBe(10 + 9);
  });

  test('so does a change of Intelligence on the sheet', () => {
    const { table, hild, rex } = scene();
    table.teach(rex, hild, 'alarm', { baseDays: 28 });
    table.advance(10);
    table.run('dog.setTrait', { id: rex, trait: 'intelligence', score: 10 });
    table.advance(30);
    expect(table.dayOf('learns Alarm')).toBe(10 + 9);
  });

  test('progress can be corrected by hand, but not past the end', () => {
    const { table, hild, rex } = scene();
    table.teach(rex, hild, 'alarm', { baseDays: 28, daysDone: 25.5 });
    expect(() => table.onLesson('lesson.correct', rex, 'alarm', { daysDone: 28 })).toThrow('whole lesson');
    table.advance(30);
    expect(table.dayOf('learns Alarm')).toBe(3);
  });

  test('base times follow the house’s week', () => {
    const { table, hild, rex } = scene();
    table.run('rules.edit', { house: { ...defaultRuleset.house, weekDays: 10 } });
    table.plan(rex, hild, ['tracking']);
    expect([50, 60, 70, 80]).toContain(table.lesson(rex, 'tracking').secret.baseDays);
  });
});

describe('the load', () => {
  const skills = {
    B: ['come', 'heel', 'stay', 'speak', 'house-skills'],
    I: ['alarm', 'silence', 'haul'],
    A: ['tracking'],
  };
  test.each([
    ['BBBB', 4],
    ['II', 2],
    ['IBB', 3],
    ['BBBBB', 4],
    ['III', 2],
    ['IBBB', 3],
    ['AB', 1],
  ])('of %s, %i start at once', (letters, started) => {
    const { table, hild, rex } = scene({ intelligence: 10 });
    const left = structuredClone(skills);
    table.plan(
      rex,
      hild,
      [...letters].map((letter) => left[letter].shift()),
    );
    expect(table.started(rex)).toHaveLength(started);
  });

  test('the GM can go past it after a warning', () => {
    const { table, hild, rex } = scene();
    table.plan(rex, hild, ['tracking', 'come']);
    expect(() => table.onLesson('lesson.startNow', rex, 'come')).toThrow('until another lesson ends');
    table.onLesson('lesson.startNow', rex, 'come', {}, { force: true });
    expect(table.started(rex)).toEqual(['tracking', 'come']);
  });
});

describe('planning', () => {
  test('prerequisites are queued, and each lesson starts the day after the one before', () => {
    const { table, hild, rex } = scene();
    table.plan(rex, hild, ['protect']);
    for (const [skillId, baseDays] of [
      ['come', 7],
      ['attack', 14],
      ['protect', 56],
    ])
      table.onLesson('lesson.correct', rex, skillId, { baseDays });
    table.advance(365);
    const days = ['learns Come', 'learn Attack', 'learns Attack', 'learn Protect', 'learns Protect'];
    expect(days.map((words) => table.dayOf(words))).toEqual([7, 8, 21, 22, 77]);
    expect(slotsOf(table.dog(rex))).toMatchObject({ spent: 4, reserved: 0, free: 1 });
  });

  test.each([
    [{ role: 'war' }, 'protect'],
    [{ type: 'hunting' }, 'rescue'],
  ])('%o needs no lesson before %s', (dog, skillId) => {
    const { table, hild, rex } = scene({ dog });
    table.plan(rex, hild, [skillId]);
    expect(table.dog(rex).lessons).toMatchObject([{ skillId, state: 'started' }]);
  });

  test('what will not fit is left out with its prerequisites', () => {
    const { table, hild, rex } = scene({ intelligence: 3 });
    table.plan(rex, hild, ['protect', 'heel'], { acquire: false });
    expect(table.dog(rex).lessons.map(({ skillId }) => skillId)).toEqual(['heel']);
  });

  test('a skill is planned once, and a trick once for each name', () => {
    const { table, hild, rex } = scene();
    const plan = (skillId, detail) =>
      table.run('lesson.plan', { ids: [rex], trainerId: hild, skills: [{ skillId, detail }] });
    plan('trick', 'beg');
    plan('trick', 'roll over');
    plan('come');
    expect(() => plan('trick', 'Beg')).toThrow('nothing to teach');
    expect(() => plan('come', 'again')).toThrow('nothing to teach');
  });

  test('a fifth dog is too much for one trainer', () => {
    const { table, hild } = scene();
    const dogs = [1, 2, 3, 4, 5].map(() => table.addDog());
    table.plan(dogs.slice(1), hild, ['come']);
    expect(() => table.plan(dogs[0], hild, ['come'])).toThrow('10 hours a day');
  });

  test('a preview that is worked out in parts has each dog’s true finishing day', () => {
    const { table, hild } = scene({ intelligence: 9 });
    const { ids } = table.run('dog.buy', { count: 450, role: 'guard' });
    const plan = { skills: [{ skillId: 'heel', detail: '' }], trainerId: hild, acquire: false };
    const { dogs } = previewPlan(
      table.campaign,
      ids.map((id) => table.dog(id)),
      plan,
    );
    table.run('lesson.plan', { ids, ...plan }, { force: true });
    table.advance(999);
    const learned = table.entries.filter(({ rule }) => rule === 'lesson-length');
    expect(dogs).toHaveLength(450);
    expect(dogs.map(({ last }) => last)).toEqual(
      ids.map((id) => learned.findLast(({ dogId }) => dogId === id)?.day),
    );
  });

  test.each([1, 2, 3, 4])('the preview’s finishing day is the true one (seed %i)', (seed) => {
    const { table, hild, rex } = scene({ intelligence: 9, seed });
    const ids = [rex, table.addDog({ traits: { intelligence: 8 } })];
    const skills = ['protect', 'heel', 'alarm'].map((skillId) => ({ skillId, detail: '' }));
    const plan = { skills, trainerId: hild, acquire: false };
    const before = table.state();
    const { last } = previewPlan(
      table.campaign,
      ids.map((id) => table.dog(id)),
      plan,
    );
    expect(table.state()).toEqual(before);
    table.run('lesson.plan', { ids, ...plan });
    table.advance(999);
    expect(table.entries.at(-1).day).toBe(last);
  });

  test('dropping a lesson refunds its slot, and strands what needed it', () => {
    const { table, hild, rex } = scene();
    table.plan(rex, hild, ['guard']);
    expect(slotsOf(table.dog(rex)).free).toBe(4);
    table.onLesson('lesson.drop', rex, 'stay');
    expect(slotsOf(table.dog(rex)).free).toBe(5);
    expect(decisions(table.campaign)).toMatchObject([{ holdup: { text: 'needs Stay first' } }]);
  });

  test('a prerequisite marked known on the sheet lets the next lesson start', () => {
    const { table, hild, rex } = scene();
    table.plan(rex, hild, ['guard']);
    table.run('dog.addSkill', { ids: [rex], skillId: 'stay' });
    table.advance(1);
    expect(table.lesson(rex, 'guard')).toMatchObject({ state: 'started', daysSoFar: 1 });
  });
});

describe('acquired skills', () => {
  const spent = { intelligence: 1, dog: { skills: [{ skillId: 'come' }] } };

  test('they need animal training, unless the GM goes on', () => {
    const { table, hild, rex } = scene(spent);
    expect(() => table.plan(rex, hild, ['heel'])).toThrow('needs animal training');
    table.plan(rex, hild, ['heel'], {}, { force: true });
    expect(table.lesson(rex, 'heel')).toMatchObject({ state: 'started', acquired: true, slots: 0 });
  });

  test.each([
    [12, 12, true],
    [12, 13, false],
    [25, 19, true],
    [25, 20, false],
  ])('with Wisdom %i, a d20 of %i passes: %s', (wisdom, check, passes) => {
    const { table, hild, rex } = scene({ ...spent, trainer: { animalTraining: true, wisdom } });
    table.teach(rex, hild, 'heel', { baseDays: 8, check });
    table.advance(30);
    expect(table.dayOf(passes ? 'learns Heel' : 'has not learned Heel')).toBe(10);
  });

  test('a failure stops an advance, and a retry takes the full time', () => {
    const { table, hild, rex } = scene({ ...spent, trainer: { animalTraining: true } });
    table.teach(rex, hild, 'heel', { baseDays: 8, check: 20 });
    const stopped = table.run('time.advance', { spans: [{ days: 30 }], stopAtDecision: true });
    expect(stopped).toMatchObject({ days: 10, left: [{ days: 20 }] });
    table.onLesson('lesson.retry', rex, 'heel');
    table.onLesson('lesson.correct', rex, 'heel', { check: 1 });
    table.advance(30);
    expect(table.dayOf('learns Heel')).toBe(20);
    expect(table.dog(rex).skills.at(-1)).toMatchObject({ kind: 'acquired', slots: 0 });
  });

  test('a leftover slot goes to a later lesson that fits, and is forfeited only if none does', () => {
    const { table, hild, rex } = scene({ intelligence: 1, trainer: { animalTraining: true } });
    const fang = table.addDog({ traits: { intelligence: 1 } });
    table.plan(rex, hild, ['tracking', 'heel']);
    expect(table.started(rex)).toEqual(['heel']);
    table.plan(fang, hild, ['tracking']);
    expect([rex, fang].map((id) => table.dog(id).slotsForfeited)).toEqual([false, true]);
    table.onLesson('lesson.drop', fang, 'tracking');
    expect(slotsOf(table.dog(fang)).free).toBe(1);
  });

  test('slots are never forfeited without the GM’s word', () => {
    const { table, hild, rex } = scene({ intelligence: 3, trainer: { animalTraining: true } });
    table.plan(rex, hild, ['guard']);
    table.run('dog.setTrait', { id: rex, trait: 'intelligence', score: 2 });
    table.advance(99);
    expect(table.dayOf('cannot start on Guard')).toBeDefined();
    table.onLesson('lesson.forfeit', rex, 'guard');
    expect(table.lesson(rex, 'guard')).toMatchObject({ state: 'started', acquired: true });
  });
});

describe('secrets', () => {
  const afterNineDays = (secrets) => {
    const { table, hild, rex } = scene();
    table.teach(rex, hild, 'retrieve', secrets);
    table.advance(9);
    return { table, dog: table.dog(rex) };
  };

  test('players see the days so far and nothing else', () => {
    const [a, b] = [afterNineDays({ baseDays: 14, check: 1 }), afterNineDays({ baseDays: 42, check: 20 })];
    expect(lessonsUnderWayText(a.dog, defaultRuleset)).toEqual(['Retrieve: in training, 9 days so far']);
    expect(withoutSecrets(secrecy.dogs, a.dog)).toEqual(withoutSecrets(secrecy.dogs, b.dog));
  });

  test('a dog without its secrets plays on', () => {
    const { table, dog } = afterNineDays({ baseDays: 14 });
    dogSchema.parse(Object.assign(dog, withoutSecrets(secrecy.dogs, dog)));
    table.advance(99);
    const baseDays = Number(/is (\d+) days/.exec(table.entries[0].text)[1]);
    expect(table.dayOf('learns Retrieve')).toBe(baseDays);
  });

  test('secret dice are neither asked for nor on a public line', () => {
    const { table, hild, rex } = scene();
    table.plan(rex, hild, ['protect'], {}, { tableDice: true });
    expect(table.entries.filter(({ rolls }) => rolls).map(({ audience }) => audience)).toEqual([
      'gm',
      'gm',
      'gm',
    ]);
  });
});
