import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { maxHp } from '@houndmaster/rules/kennel/stats';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

describe('rerolling hit dice', () => {
  test.each([
    ['a war dog of Strength 10 has 2d8+2+3', 'war', 10, [5, 6], 16],
    ['a guard dog of Strength 5 has 1d8+1', 'guard', 5, [8], 9],
    ['a guard dog of Strength 1 has 1d8+1-1', 'guard', 1, [1], 1],
  ])('%s, in place of a typed total', (_, role, strength, faces, hp) => {
    const table = new Table();
    const id = table.addDog({ name: 'Rex', role, traits: { strength }, hp: 50 });
    table.roll('dog.rerollHitDice', { id }, faces);
    expect(maxHp(table.dog(id), table.campaign.ruleset)).toBe(hp);
    expect(table.entries).toMatchObject([{ text: `Rex now has ${hp} hp.`, dogId: id }]);
  });

  test('wounds and other overrides stay', () => {
    const table = new Table();
    const id = table.addDog({ role: 'guard', hp: 6 });
    table.run('dog.setHp', { ids: [id], hp: 4 });
    table.run('dog.override', { id, stat: 'ac', value: 2 });
    table.roll('dog.rerollHitDice', { id }, [8]);
    expect(table.dog(id)).toMatchObject({ hitDice: [8], wounds: 2, overrides: { ac: 2 } });
  });

  test('a dog that is gone is refused', () => {
    expect(() => new Table().run('dog.rerollHitDice', { id: 1 })).toThrow('That dog is no longer');
  });
});

describe('suggestions', () => {
  test.each([
    [{ aggressiveness: 8, loyalty: 8 }, 'Devoted to its own and a menace to strangers.'],
    [{ strength: 8, aggressiveness: 3 }, 'A big, mild soul.'],
    [{ strength: 7, aggressiveness: 4 }, 'Even-tempered and steady.'],
  ])('the temperament follows the traits as they now are: %o', (traits, temperament) => {
    const table = new Table();
    const id = table.addDog({ traits: { aggressiveness: 10 } });
    for (const [trait, score] of Object.entries(traits)) table.run('dog.setTrait', { id, trait, score });
    table.run('dog.suggest', { id, field: 'temperament' });
    expect(table.dog(id).temperament).toBe(temperament);
  });

  test('a name is never one that a dog of the kennel has', () => {
    const table = new Table();
    const { ids } = table.run('dog.buy', { count: 40, role: 'sled' });
    for (const id of ids) {
      const taken = ids.map((id) => table.dog(id).name);
      table.run('dog.suggest', { id, field: 'name' });
      expect(taken).not.toContain(table.dog(id).name);
    }
  });

  test('a description is filled in, and nothing else changes', () => {
    const table = new Table();
    const id = table.addDog({ description: '' });
    const [before] = table.state().dogs;
    table.run('dog.suggest', { id, field: 'description' });
    expect(table.dog(id)).toEqual({ ...before, description: expect.stringMatching(/^[A-Z].+\.$/) });
  });

  test('there is none for the GM’s own notes', () => {
    const table = new Table();
    expect(() => table.run('dog.suggest', { id: table.addDog(), field: 'notes' })).toThrow('Field');
  });
});

describe('taking a skill away', () => {
  function sentry() {
    const table = new Table();
    const skills = ['come', 'stay', 'guard'].map((skillId) => ({ skillId }));
    const id = table.addDog({ name: 'Rex', skills });
    table.run('dog.edit', { ids: [id], duty: 'guard' });
    return { table, id };
  }

  test('its slots are free again, and the duty that needed it ends', () => {
    const { table, id } = sentry();
    expect(slotsOf(table.dog(id)).free).toBe(1);
    expect(table.run('dog.removeSkill', { id, index: 2 }).label).toBe('Take Guard from Rex');
    expect(slotsOf(table.dog(id)).free).toBe(3);
    expect(table.dog(id).duty).toBe('none');
  });

  test('other skills and their duty stay', () => {
    const { table, id } = sentry();
    table.run('dog.removeSkill', { id, index: 0 });
    expect(table.dog(id)).toMatchObject({
      duty: 'guard',
      skills: [{ skillId: 'stay' }, { skillId: 'guard' }],
    });
  });

  test('a skill that the dog lacks is refused', () => {
    const { table, id } = sentry();
    expect(() => table.run('dog.removeSkill', { id, index: 3 })).toThrow('Rex no longer has that skill.');
  });
});
