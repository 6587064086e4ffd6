import { adopterOf } from '@houndmaster/rules/bonds/adopter';
import { bereavement } from '@houndmaster/rules/bonds/orphans';
import { standingOf } from '@houndmaster/rules/kennel/relations';
import { decisions } from '@houndmaster/rules/time/decisions';
import { outlookOf } from '@houndmaster/rules/time/outlook';
import { describe, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

const everyD3Is2 = {
  answers: ['friend', 'pack', 'alpha'].map((step) => ({ sides: 3, why: `Time to ${step}`, face: 2 })),
};

function scene(standing?) {
  const table = new TrainingTable();
  const hild = table.addPerson({ handles: ['guard'] });
  const wren = table.addPerson({ name: 'Wren' });
  const rex = table.addDog({ name: 'Rex', role: 'guard', masterId: hild });
  if (standing) table.run('dog.setStanding', { ids: [rex], personId: wren, standing });
  return { table, hild, wren, rex, withWren: { ids: [rex], personId: wren } };
}

function adopted(standing) {
  const made = scene(standing);
  made.table.run('person.die', { id: made.hild });
  made.table.run('bond.adopt', made.withWren, everyD3Is2);
  return made;
}

const kinds = (table) => decisions(table.campaign).map(({ kind }) => kind);

describe('first meetings', () => {
  test.each([
    ['indifferent', 0, [3, 3], 'friend'],
    ['indifferent', 0, [3, 4], 'stranger'],
    ['friendly', 0, [3, 4], 'friend'],
    ['indifferent', 2, [4, 4], 'friend'],
    ['threatening', 0, [1, 2], 'friend'],
    ['hostile', 5, [1, 1], 'stranger'],
    ['friendly', -5, [10, 10], 'stranger'],
  ])('a %s newcomer with a bonus of %i who rolls %j is a %s', (manner, bonus, faces, standing) => {
    const { table, wren, rex } = scene();
    table.roll('bond.meet', { ids: [rex], personId: wren, manner, bonus }, faces);
    expect(table.dog(rex).standing[wren]).toBe(standing);
    expect(() => table.run('bond.meet', { ids: [rex], personId: wren })).toThrow('has not met');
  });

  test('a dog on duty makes no roll', () => {
    const { table, wren, rex } = scene();
    table.run('dog.edit', { ids: [rex], duty: 'alarm' }, { force: true });
    table.roll('bond.meet', { ids: [rex], personId: wren, bonus: 20 }, []);
    expect(table.dog(rex).standing[wren]).toBe('stranger');
  });
});

describe('the master dies', () => {
  test('one action lists orphans, paused lessons and adopters', () => {
    const { table, hild, rex } = scene('pack');
    table.plan(rex, hild, ['come']);
    table.run('person.die', { id: hild });
    expect(table.entries[0].text).toBe('Hild dies. Rex is orphaned. Wren may adopt. 1 lesson is paused.');
    expect(bereavement(table.campaign, hild).adopters).toMatchObject([{ name: 'Wren' }]);
    table.advance(99);
    expect(table.lesson(rex, 'come').daysSoFar).toBe(0);
    expect(kinds(table)).toEqual(['orphans', 'untaught']);
  });

  test('a pack member is alpha after 150 days', () => {
    const { table, wren, rex } = adopted('pack');
    expect(adopterOf(table.dog(rex))).toBe(wren);
    table.advance(200);
    expect(table.dayOf('master and alpha')).toBe(150);
    expect(table.dog(rex)).toMatchObject({ masterId: wren, alphaId: wren });
    expect(table.dog(rex).ownerIds).not.toContain(wren);
    expect(adopterOf(table.dog(rex))).toBeNull();
  });

  test.each([49, 120])(
    'a stranger is friend at 14, pack at 49 and alpha at 199, if confirmed on day %i',
    (day) => {
      const { table, wren, rex, withWren } = adopted('stranger');
      const dog = table.dog(rex);
      expect(
        outlookOf(table.campaign, [dog])
          .of(dog, dog.clocks[0])
          .steps.map(({ day }) => day + 1),
      ).toEqual([14, 49, 199]);
      table.advance(day);
      expect([table.dayOf('for a friend'), table.dayOf('into its pack')]).toEqual([14, 49]);
      expect(standingOf(table.dog(rex), wren)).toBe('friend');
      table.run('bond.confirm', withWren);
      table.advance(200);
      expect(table.dayOf('master and alpha')).toBe(199);
    },
  );

  test('a confirmation that comes after the whole time ends the adoption at once', () => {
    const { table, wren, rex, withWren } = adopted('friend');
    table.advance(365);
    table.run('bond.confirm', withWren);
    expect(table.dog(rex).alphaId).toBe(wren);
  });

  test('“not yet” begins the step again', () => {
    const { table, withWren } = adopted('friend');
    table.advance(40);
    table.run('bond.defer', withWren);
    expect(table.run('time.advance', { spans: [{ days: 99 }], stopAtDecision: true }).days).toBe(35);
  });

  test('absence pauses the clock, and a forced march does not', () => {
    const { table, rex } = adopted('pack');
    table.advance({ days: 10, behindIds: [rex] }, { days: 200, pace: 'march' });
    expect(table.dayOf('master and alpha')).toBe(160);
  });

  test('raised before the adoption ends, he resumes', () => {
    const { table, hild, rex } = adopted('pack');
    table.advance(149);
    table.run('person.raise', { id: hild });
    table.advance(99);
    expect(table.dog(rex)).toMatchObject({ masterId: hild, alphaId: hild, clocks: [] });
  });

  test.each([true, false])('raised later, the GM chooses (returns: %s)', (returns) => {
    const { table, hild, wren, rex } = adopted('pack');
    table.advance(150);
    table.run('person.raise', { id: hild });
    expect(kinds(table)).toEqual(['raised']);
    table.run('bond.chooseMaster', { ids: [rex], raisedId: hild, returns });
    const master = returns ? hild : wren;
    expect(table.dog(rex)).toMatchObject({ masterId: master, alphaId: master, clocks: [] });
  });

  test('a master set on the sheet ends the adoption', () => {
    const { table, rex } = adopted('pack');
    const odo = table.addPerson({ name: 'Odo' });
    table.run('dog.setMaster', { ids: [rex], masterId: odo });
    table.advance(200);
    expect(table.dog(rex).alphaId).toBe(odo);
  });

  test('a standing set on the sheet starts the next step from nothing', () => {
    const { table, withWren } = adopted('stranger');
    table.advance(10);
    table.run('dog.setStanding', { ...withWren, standing: 'pack' });
    table.advance(200);
    expect(table.dayOf('master and alpha')).toBe(160);
  });
});

test('a buyer is master at once, and alpha in time', () => {
  const { table, hild, wren, rex, withWren } = scene('pack');
  table.run('bond.adopt', withWren, everyD3Is2);
  expect(table.dog(rex)).toMatchObject({ masterId: wren, alphaId: hild });
  expect(table.campaign.teams.size).toBe(0);
  table.advance(150);
  expect(table.dog(rex)).toMatchObject({ alphaId: wren, clocks: [] });
});

describe('a month’s work', () => {
  const toWren = (wren) => ({ kind: 'owner', personId: wren });

  test('acclimation to a person travels, and a forced march pauses it', () => {
    const { table, wren, rex } = scene();
    table.run('job.start', { ids: [rex], aim: toWren(wren) });
    table.advance(
      { days: 10, pace: 'travel' },
      { days: 3, pace: 'march' },
      { days: 2, aloneIds: [wren] },
      99,
    );
    expect(table.dayOf('acclimated to Wren')).toBe(35);
    expect(table.dog(rex).ownerIds).toContain(wren);
  });

  test('acclimation to a place goes on only for those who stay there', () => {
    const { table, hild, rex } = scene();
    const placeId = table.run('place.add', { name: 'The mill' }).id;
    table.run('job.start', { ids: [rex], aim: { kind: 'place', placeId } });
    table.advance({ days: 10, pace: 'travel' }, { days: 99, pace: 'march', behindIds: [rex, hild] });
    expect(table.dayOf('acclimated to The mill')).toBe(40);
  });

  test('dogs past the worker’s limit wait their turn', () => {
    const { table, hild, wren } = scene();
    const { ids } = table.run('dog.buy', { count: 9, role: 'guard', handler: hild });
    table.run('job.start', { ids, aim: toWren(wren) });
    table.advance(365);
    expect(table.entries.slice(1).map(({ day }) => day + 1)).toEqual([30, 30, 30, 30, 60, 60, 60, 60, 90]);
  });

  test('it takes a handler of the role or an animal trainer', () => {
    const { table, wren, rex } = scene();
    const work = { ids: [rex], aim: toWren(wren), workerId: wren };
    expect(() => table.run('job.start', work)).toThrow('guard-dog handler or an animal trainer');
    table.run('person.edit', { id: wren, animalTraining: true });
    expect(table.run('job.start', work).label).toBe('Start to acclimate Rex to Wren');
  });

  test('a dead worker’s job waits for another, who keeps its days', () => {
    const { table, hild, wren, rex } = scene();
    table.run('job.start', { ids: [rex], aim: toWren(wren) });
    table.advance(10);
    table.run('person.die', { id: hild });
    table.advance(5);
    const clockIds = [table.dog(rex).clocks[0].id];
    table.run('job.setWorker', { ids: [rex], clockIds, workerId: wren }, { force: true });
    table.advance(99);
    expect(table.dayOf('acclimated')).toBe(35);
  });

  test('a new role comes after a month, with its hit die and its wounds', () => {
    const { table, rex } = scene();
    const workerId = table.addPerson({ handles: ['war'] });
    table.run('job.start', { ids: [rex], aim: { kind: 'role', role: 'war' }, workerId });
    table.advance(99);
    expect([table.dayOf('is now a war dog'), table.dayOf('new hit die')]).toEqual([30, 30]);
    expect(table.dog(rex)).toMatchObject({ role: 'war', hitDice: { length: 2 } });
  });

  test('clocks for someone who has been removed are dropped', () => {
    const { table, wren, rex, withWren } = scene('stranger');
    table.run('job.start', { ids: [rex], aim: toWren(wren) });
    table.run('bond.start', withWren);
    table.run('person.remove', { ids: [wren] });
    table.advance(99);
    expect(table.dog(rex)).toMatchObject({ clocks: [], standing: {} });
  });
});
