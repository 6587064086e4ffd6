import { purchaseBill } from '@houndmaster/rules/kennel/bill';
import { priceOf } from '@houndmaster/rules/kennel/price';
import { readiness, remedyLabel } from '@houndmaster/rules/kennel/readiness';
import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { statSums } from '@houndmaster/rules/kennel/sums';
import { copyOf } from '@houndmaster/rules/play/state';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const skills = (table, id) =>
  table.dog(id).skills.map(({ skillId, kind }) => (kind === 'initial' ? skillId : `${skillId} (${kind})`));

describe('schooling', () => {
  test('a trained mongrel guard dog of Intelligence 5 knows Stay, Alarm, Guard and Come, and costs 50 gp', () => {
    const table = new Table();
    const id = table.addDog({ role: 'guard', schooling: 'trained' });
    expect(skills(table, id)).toEqual(['stay', 'alarm', 'guard', 'come']);
    expect(priceOf(table.dog(id), table.campaign.ruleset)).toBe(50);
    expect(statSums(table.dog(id), table.campaign.ruleset).price).toBe(
      '25 gp for a guard dog, + 25 gp schooling = 50 gp',
    );
  });

  test.each([
    ['what does not fit', { role: 'war', traits: { intelligence: 2 } }, ['come', 'heel']],
    ['what lacks a prerequisite', { role: 'bloodhound', traits: { intelligence: 1 } }, ['come']],
    [
      'what it knows',
      { role: 'bloodhound', type: 'tracking', traits: { intelligence: 2 } },
      ['tracking (inborn)', 'come', 'heel'],
    ],
  ])('it passes over %s', (_, spec, expected) => {
    const table = new Table();
    expect(skills(table, table.addDog({ ...spec, schooling: 'trained' }))).toEqual(expected);
  });

  test('a veteran has the next two as acquired skills, however often it is schooled', () => {
    const table = new Table();
    const id = table.addDog({ role: 'guard' });
    expect(skills(table, id)).toEqual([]);
    table.run('dog.school', { ids: [id], schooling: 'veteran' });
    expect(skills(table, id).slice(4)).toEqual(['resist-instinct (acquired)', 'silence (acquired)']);
    expect(priceOf(table.dog(id), table.campaign.ruleset)).toBe(90);
    expect(() => table.run('dog.school', { ids: [id], schooling: 'veteran' })).toThrow('nothing more');
  });

  test('a lesson under way keeps its slot', () => {
    const table = new Table({ sample: true });
    const pupil = [...table.campaign.dogs.values()].find((dog) => dog.lessons.length && slotsOf(dog).free);
    const lessons = copyOf(pupil.lessons);
    table.run('dog.school', { ids: [pupil.id], schooling: 'trained' });
    const { total, spent, reserved } = slotsOf(pupil);
    expect([pupil.lessons, spent + reserved <= total]).toEqual([lessons, true]);
  });

  test('a purchase costs what its dogs came to, and the bill beforehand is their average', () => {
    const table = new Table();
    const purchase = { count: 400, role: 'guard', type: 'mongrel', shipping: 0, schooling: 'trained' };
    const { gold } = table.run('dog.buy', purchase);
    const { dogs, ruleset } = table.campaign;
    expect(gold).toBe([...dogs.values()].reduce((sum, dog) => sum + priceOf(dog, ruleset), 0));
    expect(gold / purchaseBill(purchase, ruleset).gold).toBeCloseTo(1, 1);
  });

  test.each([
    [{ role: 'sled' }, 'Rex does not know Haul, the first skill of a sled dog.', 'School as trained'],
    [
      { role: 'bloodhound', traits: { intelligence: 1 } },
      'Rex does not know Tracking, the first skill of a bloodhound.',
      'Mark Tracking as known',
    ],
  ])('readiness points out a missing first skill: %j', (spec, text, remedy) => {
    const table = new Table();
    table.addDog({ name: 'Rex', ...spec, masterId: table.addPerson({ handles: [spec.role] }) });
    expect(readiness(table.campaign).map((concern) => [concern.text, remedyLabel(concern.remedy)])).toEqual([
      [text, remedy],
    ]);
  });
});

describe('gear', () => {
  function wearing(role, ...names) {
    const table = new Table();
    const id = table.addDog({ role });
    for (const name of names) table.run('dog.wear', { ids: [id], name });
    return { table, id, stats: () => statsOf(table.dog(id), table.campaign.ruleset) };
  }

  test.each([
    ['guard', ['Leather barding'], 6, 15],
    ['guard', ['Mail barding'], 5, 12],
    ['guard', ['Mail barding', 'Harness', 'Leather barding'], 6, 15],
    ['war', ['Leather barding'], 6, 12],
    ['war', ['Mail barding', 'Mail barding'], 5, 9],
  ])('a %s dog in %j has AC %i and move %i', (role, names, ac, move) => {
    expect(wearing(role, ...names).stats()).toMatchObject({ ac, move });
  });

  test('it is shown in each sum', () => {
    const { table, id } = wearing('guard', 'Mail barding');
    expect(statSums(table.dog(id), table.campaign.ruleset)).toMatchObject({
      ac: '7 for a guard dog, -2 for Mail barding = 5',
      move: '15 for a guard dog, -3 for Mail barding = 12',
      price: '25 gp for a guard dog, + 75 gp gear = 100 gp',
    });
  });

  test('a dog follows a change to its gear, even of name, and keeps what leaves the rules', () => {
    const { table, id, stats } = wearing('guard', 'Leather barding');
    const gear = copyOf(table.campaign.ruleset.gear);
    Object.assign(gear.items[0], { name: 'Elven barding', armour: 3, saves: 1 });
    table.run('rules.edit', { gear });
    expect([table.dog(id).gear[0].name, stats().ac, stats().saves[0]]).toEqual(['Elven barding', 4, 13]);
    table.run('rules.edit', { gear: { ...gear, items: gear.items.slice(1) } });
    expect(stats().ac).toBe(4);
  });

  test('a muzzled dog does no damage in a fight, beside one of the same figures that does', () => {
    const { table, id } = wearing('guard', 'Muzzle');
    const other = table.addDog({ role: 'guard' });
    const { id: sceneId } = table.run('scene.create', {});
    const victim = table.addPerson({ hp: 30, party: false });
    table.run('scene.enlist', { sceneId, ids: [victim], side: 'foes' });
    for (const member of table.campaign.scenes.get(sceneId).members)
      if (member.id !== victim) member.target = victim;
    expect(() => table.run('fight.attack', { sceneId, id })).toThrow('has no attack');
    table.roll('fight.attack', { sceneId, id: other }, [20, 4]);
    expect(table.person(victim).wounds).toBe(4);
  });
});
