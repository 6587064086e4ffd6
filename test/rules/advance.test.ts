import { commands } from '@houndmaster/rules/commands/registry';
import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { withoutSecrets } from '@houndmaster/rules/model/classify';
import { secrecy } from '@houndmaster/rules/model/secrecy';
import { paces } from '@houndmaster/rules/model/vocabulary';
import { fromData } from '@houndmaster/rules/play/state';
import { Refusal } from '@houndmaster/rules/refusal';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { FULL_LOAD, loadInUse } from '@houndmaster/rules/training/queue';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

const PEOPLE = [1, 2, 3];
const DOGS = [4, 5, 6];
const PLACE = 7;

const person = fc.constantFrom(...PEOPLE);
const ids = fc.subarray(DOGS, { minLength: 1 });
const anyone = fc.subarray([...PEOPLE, ...DOGS], { maxLength: 2 });
const skillId = fc.constantFrom(...defaultRuleset.skills.map(({ id }) => id));
const act = (name, fields) => fc.record(fields).map((input) => [name, input]);

const spans = fc.array(
  fc.record({
    pace: fc.constantFrom(...paces, 'downtime'),
    days: fc.integer({ min: 1, max: 45 }),
    hours: fc.constantFrom(0, 0.25, 1, 1.5, 2, 2, 3),
    behindIds: anyone,
    aloneIds: anyone,
  }),
  { minLength: 1, maxLength: 4 },
);

const plan = act('lesson.plan', {
  ids,
  trainerId: person,
  acquire: fc.boolean(),
  skills: fc.array(fc.record({ skillId }), { minLength: 1, maxLength: 6 }),
});

const aim = fc.oneof(
  fc.record({ kind: fc.constant('owner'), personId: person }),
  fc.constant({ kind: 'place', placeId: PLACE }),
  fc.record({ kind: fc.constant('role'), role: fc.constantFrom('war', 'guard', 'hunting') }),
);

const history = fc.array(
  fc.oneof(
    { arbitrary: plan, weight: 4 },
    { arbitrary: act('job.start', { ids, aim, workerId: person }), weight: 3 },
    act('bond.start', { ids, personId: person }),
    act('bond.adopt', { ids, personId: person }),
    act('lesson.setTrainer', { ids, trainerId: person }),
    act('dog.setHp', { ids, hp: fc.constant(0) }),
    act('dog.setStanding', { ids, personId: person, standing: fc.constantFrom('pack', 'friend', 'alpha') }),
    act('dog.addSkill', { ids, skillId }),
    act('dog.setLife', { ids, age: fc.constantFrom(160, 180, 530, 2900) }),
    act('dog.mate', { damId: fc.constantFrom(...DOGS), sireId: fc.constantFrom(...DOGS) }),
    act('person.die', { id: person }),
    act('note.add', { day: fc.nat(60), text: fc.constant('The fair') }),
    act('time.advance', { spans }),
  ),
  { minLength: 4, maxLength: 12 },
);

/** A campaign after some play, with every warning passed over. */
const played = fc.tuple(fc.nat(), history, fc.boolean()).map(([seed, acts, secretless]) => {
  const table = new TrainingTable({ seed });
  table.addPerson({ handles: ['war', 'guard'], wounds: 20 });
  table.addPerson({ name: 'Wren', animalTraining: true, animalLore: true });
  table.addPerson({ name: 'Odo', animalHandling: true });
  for (const intelligence of [2, 6, 9]) table.addDog({ masterId: 1, traits: { intelligence } });
  table.run('place.add', { name: 'The mill' });
  for (const [name, input] of acts) {
    try {
      table.attempt(commands[name], input, { force: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  if (secretless)
    for (const dog of table.campaign.dogs.values()) Object.assign(dog, withoutSecrets(secrecy.dogs, dog));
  return JSON.stringify(table.state());
});

const tableAt = (json) => Object.assign(new TrainingTable(), { campaign: fromData(JSON.parse(json)) });
const news = (table) => table.entries.filter(({ rule }) => rule !== 'passing-time');

function stateOf(table) {
  const state = table.state();
  state.counters.journalPages = 0;
  return state;
}

describe('whatever has been played', () => {
  test(
    'an advance equals its days one by one, and the load and slots hold on each',
    { timeout: 120_000 },
    () => {
      fc.assert(
        fc.property(played, spans, (json, spans) => {
          const [jumping, walking] = [tableAt(json), tableAt(json)];
          jumping.advance(...spans);
          const told = [];
          for (const span of spans) {
            for (let day = 0; day < span.days; day++) {
              walking.advance({ ...span, days: 1 });
              told.push(...news(walking));
              for (const dog of walking.campaign.dogs.values()) {
                const { total, spent, reserved } = slotsOf(dog);
                expect(loadInUse(dog, defaultRuleset)).toBeLessThanOrEqual(FULL_LOAD);
                expect(spent + reserved).toBeLessThanOrEqual(total);
              }
            }
          }
          expect(stateOf(jumping)).toEqual(stateOf(walking));
          expect(news(jumping)).toEqual(told);
        }),
      );
    },
  );

  test('stopping at each decision and going on changes nothing', { timeout: 60_000 }, () => {
    fc.assert(
      fc.property(played, spans, (json, spans) => {
        const [straight, stopping] = [tableAt(json), tableAt(json)];
        straight.advance(...spans);
        for (let left = spans; left.length;)
          ({ left } = stopping.run('time.advance', { spans: left, stopAtDecision: true }));
        expect(stateOf(stopping)).toEqual(stateOf(straight));
      }),
    );
  });

  test(
    'undo restores the exact state, and the same advance then falls out the same',
    { timeout: 60_000 },
    () => {
      fc.assert(
        fc.property(played, spans, (json, spans) => {
          const table = tableAt(json);
          table.advance(...spans);
          const after = table.state();
          table.undo();
          expect(table.state()).toEqual(JSON.parse(json));
          table.advance(...spans);
          expect(table.state()).toEqual(after);
        }),
      );
    },
  );
});

describe('wounds', () => {
  test.each([
    ['downtime', 8, undefined],
    ['travel', 8, undefined],
    ['march', 12, undefined],
    ['rest', 0, 4],
  ])('four days of %s leave %i of 12, for a dog as for a person', (pace, left, day) => {
    const table = new TrainingTable();
    const [hild, rex] = [table.addPerson({ hp: 20, wounds: 12 }), table.addDog({ name: 'Rex', hp: 15 })];
    table.run('dog.setHp', { ids: [rex], hp: 3 });
    table.advance({ pace, days: 4 });
    expect([table.dog(rex).wounds, table.person(hild).wounds]).toEqual([left, left]);
    expect(table.dayOf('Rex is fully healed')).toBe(day);
  });

  test('a day with a lesson is no full rest', () => {
    const table = new TrainingTable();
    const rex = table.addDog({ hp: 15 });
    table.run('dog.setHp', { ids: [rex], hp: 3 });
    table.teach(rex, table.addPerson(), 'come', { baseDays: 3 });
    table.advance({ pace: 'rest', days: 9, hours: 2 });
    expect(table.dayOf('fully healed')).toBe(6);
  });
});

test('a dog left at the inn learns only from a trainer who stays, and one in a cell teaches nothing', () => {
  const table = new TrainingTable();
  const [hild, rex] = [table.addPerson(), table.addDog()];
  table.teach(rex, hild, 'alarm', { baseDays: 28 });
  table.advance(
    { days: 1, pace: 'travel', behindIds: [rex] },
    { days: 2, aloneIds: [hild] },
    { days: 4, pace: 'march', behindIds: [rex, hild] },
  );
  expect(table.lesson(rex, 'alarm').daysSoFar).toBe(4);
});

test('a dog that is out of play learns nothing', () => {
  const table = new TrainingTable();
  const rex = table.addDog();
  table.plan(rex, table.addPerson(), ['come']);
  table.run('dog.setStatus', { ids: [rex], status: 'dead' });
  table.advance(99);
  expect(table.lesson(rex, 'come').daysSoFar).toBe(0);
});

test('a note stops an advance on its morning, and is secret unless made public', () => {
  const table = new TrainingTable();
  table.run('note.add', { day: 5, text: 'The fair' });
  table.run('time.advance', { spans: [{ days: 30 }], stopAtDecision: true });
  expect(table.campaign.info.day).toBe(5);
  expect(table.entries.at(-1)).toEqual({ day: 5, text: 'Note: The fair', audience: 'gm' });
});

test.each([
  [{ days: 36_526 }, 'at most 100 years'],
  [{ days: 0 }, 'Days: must be at least 1'],
  [{ days: 1.5 }, 'Days: must be a whole number'],
  [{ days: 1, hours: 25 }, 'Hours: must be from 0 to 24'],
])('%o is refused', (span, cause) => {
  expect(() => new TrainingTable().run('time.advance', { spans: [span] })).toThrow(cause);
});

test('a hundred years pass for a thousand dogs in lessons and acclimation', { timeout: 60_000 }, () => {
  const table = new TrainingTable();
  const hild = table.addPerson({ handles: ['guard'], animalTraining: true });
  const { ids } = table.run('dog.buy', { count: 1000, role: 'guard', handler: hild });
  table.plan(ids, hild, ['come', 'heel'], { acquire: false }, { force: true });
  table.run('job.start', { ids, aim: { kind: 'owner', personId: hild } });
  table.advance(36_525);
  expect(table.entries.at(-1).day + 1).toBe(250 * 30);
  expect(ids.every((id) => table.campaign.dogs.get(id).ownerIds.includes(hild))).toBe(true);
});

test('a new role lets a waiting lesson start the next day, inside a jump', () => {
  const table = new TrainingTable();
  const [hild, rex] = [table.addPerson({ handles: ['guard'] }), table.addDog()];
  table.plan(rex, hild, ['hold']);
  for (const skillId of ['come', 'attack']) table.onLesson('lesson.drop', rex, skillId);
  table.run('job.start', { ids: [rex], aim: { kind: 'role', role: 'guard' }, workerId: hild });
  table.advance(40);
  expect(table.dayOf('starts to learn Hold')).toBe(31);
  expect(table.lesson(rex, 'hold').daysSoFar).toBe(10);
});
