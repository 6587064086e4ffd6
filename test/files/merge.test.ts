import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { expect, test } from 'vitest';
import { Table } from '../support/table';
import { fileFrom, household } from './household';

const names = (rows) => [...rows.values()].map(({ name }) => name);

/** Merges with every clash settled one way, or each in its usual way. */
function merge(table, file, choice?) {
  const { clashes } = planMerge(table.campaign, file);
  table.run('campaign.merge', { file, choices: choice ? clashes.map(({ id }) => [id, choice]) : [] });
  checkConsistency(fileFrom(table));
}

test('every id is given out anew, dates keep their age, and one undo takes it all back', () => {
  const table = new Table({ sample: true });
  table.campaign.info.day = 10;
  const before = table.state();
  const source = household({ day: 500, secrets: true });
  const line = {
    day: 499,
    text: 'Rex bites.',
    audience: 'players',
    dogId: source.dog('Rex').id,
    rolls: [{ sides: 20, face: 7, why: 'Bite' }],
  };
  merge(table, fileFrom(source, [[line, { day: 499, text: 'It rains.', audience: 'players' }]]));

  const rex = table.dog('Rex');
  // The sample has namesakes of both.
  const [hild, odo] = table
    .state()
    .people.slice(before.people.length)
    .map(({ id }) => id);
  const inn = [...table.campaign.places.values()].find(({ name }) => name === 'The inn').id;
  expect(rex).toMatchObject({
    uid: source.dog('Rex').uid,
    masterId: hild,
    alphaId: hild,
    ownerIds: [hild],
    wardId: odo,
    placeIds: [inn],
    lessons: [{ trainerId: hild, secret: { baseDays: 12 } }],
    clocks: [{ workerId: hild, placeId: inn }, { personId: odo }, { personId: odo }],
    memories: [{ day: 7 }, { day: 10 }],
    notes: 'SECRET note',
  });
  expect(rex.standing).toEqual({ [odo]: 'friend' });
  const freshIds = [...rex.lessons, ...rex.clocks].map(({ id }) => id).concat(rex.id, rex.clocks[1].workerId);
  expect(new Set(freshIds).size).toBe(6);
  expect(Math.min(...freshIds)).toBeGreaterThanOrEqual(before.counters.nextId);
  expect(rex.clocks[1].batch).toBeGreaterThanOrEqual(before.counters.nextId);
  expect(rex.clocks[1].batch).toBeLessThan(rex.clocks[0].batch);
  expect(table.campaign.people.has(rex.clocks[1].workerId)).toBe(false);
  expect([...table.campaign.teams.values()].find(({ dogIds }) => dogIds.includes(rex.id)).handlerId).toBe(
    hild,
  );
  expect(table.entries[0]).toEqual({ ...line, day: 9, dogId: rex.id });
  expect(table.entries).toHaveLength(3);
  expect(table.state().people.slice(0, before.people.length)).toEqual(before.people);

  table.undo();
  expect(table.state()).toEqual(before);
});

test('a file that was merged once has nothing more to give', () => {
  const table = new Table();
  const file = fileFrom(household({ day: 500, secrets: true }));
  merge(table, file);
  table.campaign.info.day += 30;
  expect(planMerge(table.campaign, file)).toMatchObject({
    clashes: [],
    newDogs: [],
    newPeople: [],
    sameDogs: 2,
  });
  const before = table.state();
  merge(table, file);
  expect(table.state()).toEqual(before);
});

function changedElsewhere() {
  const elsewhere = household();
  const { id } = elsewhere.dog('Rex');
  elsewhere.run('dog.edit', { ids: [id], name: 'Rex II', role: 'guard' });
  elsewhere.run('person.edit', { id: elsewhere.person('Hild').id, charisma: 18 });
  return fileFrom(elsewhere);
}

test('the same dog is known under a new name, and its differences are shown before anything changes', () => {
  const table = household();
  const before = table.state();
  const { clashes, sameDogs } = planMerge(table.campaign, changedElsewhere());
  expect(sameDogs).toBe(1);
  expect(
    clashes.map(({ kind, differences }) => [
      kind,
      differences.map(({ what, ours, theirs }) => `${what}: ${ours} > ${theirs}`),
    ]),
  ).toEqual([
    ['dog', ['Name: Rex > Rex II', 'Role: war dog > guard dog', 'Hit points: 9 > 4']],
    ['person', ['Charisma: 10 > 18']],
  ]);
  merge(table, changedElsewhere());
  expect(table.state()).toEqual(before);
});

test('taking the file’s keeps the rows’ ids, and a dog of another role leaves its team', () => {
  const table = household();
  const [rex, fang, hild] = [table.dog('Rex').id, table.dog('Fang').id, table.person('Hild').id];
  merge(table, changedElsewhere(), 'theirs');
  expect([table.dog(rex).name, table.person(hild).charisma]).toEqual(['Rex II', 18]);
  expect(table.state().teams.map(({ dogIds }) => dogIds)).toEqual([[fang]]);
});

test('keeping both gives the newcomer an identity and a master of its own', () => {
  const table = household();
  merge(table, changedElsewhere(), 'both');
  expect(names(table.campaign.dogs)).toEqual(['Rex', 'Fang', 'Rex II']);
  expect(table.dog('Rex II').uid).not.toBe(table.dog('Rex').uid);
  const master = table.person(table.dog('Rex II').masterId);
  expect(master.charisma).toBe(18);
  expect(master.uid).not.toBe(table.person('Hild').uid);
});

test('a namesake is someone else, and is added unless the GM says otherwise', () => {
  const table = household();
  const file = fileFrom(household({ id: 'abroad' }));
  expect(planMerge(table.campaign, file).clashes).toMatchObject(
    ['dog', 'dog', 'person', 'person'].map((kind) => ({ kind, namesake: true, usual: 'both' })),
  );
  merge(table, file);
  expect(names(table.campaign.dogs)).toEqual(['Rex', 'Fang', 'Rex', 'Fang']);
  expect(names(table.campaign.people)).toEqual(['Hild', 'Odo', 'Hild', 'Odo']);
  expect(planMerge(table.campaign, file).clashes).toEqual([]);
});

test('keeping my person ties the file’s dogs to her, and they join her team', () => {
  const table = household();
  const file = fileFrom(household({ id: 'abroad' }));
  table.run('campaign.merge', { file, choices: file.campaign.people.map(({ id }) => [id, 'ours']) });
  expect(table.state().teams.map(({ dogIds }) => dogIds.length)).toEqual([4]);
});

test('a player’s copy that comes back changed erases no secret', () => {
  const table = household({ secrets: true });
  const file = playerCopy(fileFrom(table));
  expect(planMerge(table.campaign, file).clashes).toEqual([]);

  const before = table.state();
  file.campaign.dogs[0].wounds = 3;
  for (const person of file.campaign.people) person.wisdom = 15;
  merge(table, file, 'theirs');
  const withoutIds = (dog) =>
    JSON.parse(JSON.stringify(dog, (key, value) => (/^(id|workerId|batch)$/.test(key) ? 0 : value)));
  expect(withoutIds(table.dog('Rex'))).toEqual(withoutIds({ ...before.dogs[0], wounds: 3 }));
  expect(table.dog('Rex').clocks[0].batch).toBe(before.dogs[0].clocks[0].batch);
  expect([table.person('Hild'), table.person('Odo')]).toMatchObject([
    { wisdom: 15, notes: 'SECRET debt' },
    { wisdom: 15, hp: 47 },
  ]);
});

test('skills are matched by name, and one that the rules lack becomes the dog’s own', () => {
  const [table, source] = [new Table(), new Table()];
  const add = (to, name) => to.run('rules.addSkill', { name }).id;
  const [, ourDig] = ['Sing', 'Dig'].map((name) => add(table, name));
  const theirs = ['Dig', 'Juggle'].map((name) => add(source, name));
  source.addDog({ name: 'Rex', skills: theirs.map((skillId) => ({ skillId })) });
  table.campaign.ruleset.roles.none.hitDice = 3;
  expect(planMerge(table.campaign, fileFrom(source))).toMatchObject({
    strangeSkills: ['Juggle'],
    rulesDiffer: true,
  });
  merge(table, fileFrom(source));
  expect(table.dog('Rex')).toMatchObject({
    skills: [{ skillId: ourDig }, { skillId: null, detail: 'Juggle' }],
    hitDice: { length: 3 },
  });
});

test('a file of chosen dogs holds their people, places, team and lines, and nothing else', () => {
  const table = household({ secrets: true });
  const [rex, fang] = [table.dog('Rex').id, table.dog('Fang').id];
  const lines = [rex, fang, undefined].map((dogId) => [{ day: 0, text: 'A line', dogId }]);
  const file = chosenDogs(fileFrom(table, lines), [rex]);
  const { dogs, people, places, teams, notes } = file.campaign;
  expect([dogs, people, places, notes].map(names)).toEqual([['Rex'], ['Hild', 'Odo'], ['The inn'], []]);
  expect([teams[0].dogIds, file.journal, dogs[0].notes]).toEqual([[rex], [lines[0]], 'SECRET note']);
  expect(file.campaign.counters.dice).not.toEqual(table.campaign.counters.dice);
});
