import { defaultRuleset } from '@houndmaster/rules';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { copyOf } from '@houndmaster/rules/play/state';
import { chapters, ruleById } from '@houndmaster/rules/reference/chapters';
import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
import { expect, test } from 'vitest';
import { Table } from '../support/table';

function edit(table, name, change, options?) {
  const copy = copyOf(table.campaign.ruleset[name]);
  change(copy);
  return table.run('rules.edit', { [name]: copy }, options);
}

const skill = (skills, id) => skills.find((skill) => skill.id === id);

test.each([
  ['skills', (skills) => skill(skills, 'come').needs.push('hold'), 'Come needs Hold needs Attack needs Come'],
  ['skills', (skills) => skill(skills, 'come').needs.push('come'), 'Come needs Come'],
  ['skills', (skills) => skill(skills, 'come').needs.push('fly'), 'not in the list'],
  ['skills', (skills) => (skill(skills, 'come').name = ' heel'), 'two skills called'],
  ['types', (types) => types.war.breeds.push({ name: 'Collie', barred: false }), 'two breeds called Collie'],
  ['types', (types) => (types.war.shortest = 12), 'shortest height'],
  ['roles', (roles) => (roles.war.bite = 'hard'), 'not a dice roll'],
  ['complexities', (times) => (times.basic.baseTime = '1d6-3'), 'at least 1'],
  ['reactions', (reactions) => (reactions.hostile[0].upTo = 15), 'must rise to 20'],
  ['orders', (orders) => (orders.guard.owner.obeys = [5, 2]), 'low to high'],
  ['house', (house) => (house.purebredMultiple = 11), 'from 2 to 10'],
])('a bad change to %s is refused (%#)', (name, change, cause) => {
  const table = new Table();
  expect(() => edit(table, name, change)).toThrow(cause);
  expect(table.campaign.ruleset).toEqual(defaultRuleset);
});

test('a skill is not taken from under a dog unnoticed, and the dog keeps it as its own', () => {
  const table = new Table();
  const id = table.addDog({ name: 'Rex', skills: [{ skillId: 'stay' }] });
  expect(() => table.run('rules.removeSkill', { id: 'stay' })).toThrow('is in use by Rex');
  table.run('rules.removeSkill', { id: 'stay' }, { force: true });
  const { ruleset } = table.campaign;
  expect(table.dog(id).skills.map((known) => skillLabel(known, ruleset))).toEqual(['Stay']);
  expect(skill(ruleset.skills, 'guard').needs).toEqual([]);
  table.run('rules.reset', { tables: ['skills'] });
  expect(table.campaign.ruleset).toEqual(defaultRuleset);
});

test('a change leaves what was rolled and paid as it was', () => {
  const table = new Table();
  const id = table.addDog({ type: 'war', skills: [{ skillId: 'come' }] });
  const before = copyOf(table.dog(id));
  edit(table, 'types', (types) => (types.war.bonus.strength = 5));
  edit(table, 'skills', (skills) => (skill(skills, 'come').slots = 4));
  expect(table.dog(id)).toEqual(before);
  edit(table, 'roles', (roles) => Object.assign(roles.war, { hitDice: 3, ac: 3 }));
  expect(table.dog(id).hitDice).toEqual([...before.hitDice, expect.any(Number)]);
  expect(statsOf(table.dog(id), table.campaign.ruleset).ac).toBe(3);
});

test('a barred breed is never rolled, and a renamed one follows its dogs', () => {
  const table = new Table();
  edit(table, 'types', (types) =>
    types.war.breeds.forEach((breed) => (breed.barred = breed.name !== 'Mastiff')),
  );
  table.run('dog.buy', { count: 30, role: 'war', type: 'war' });
  table.run('rules.renameBreed', { type: 'war', from: 'Mastiff', to: 'Molossus' });
  expect(new Set(table.state().dogs.map(({ breed }) => breed))).toEqual(new Set(['Molossus']));
});

test('the reference is written from the ruleset', () => {
  const table = new Table();
  edit(table, 'roles', (roles) => Object.assign(roles.war, { price: 33, dogsPerHandler: 5 }));
  expect(ruleById('price').text(table.campaign.ruleset)).toContain('a war dog 33 gp');
  expect(ruleById('handler').table(table.campaign.ruleset)).toContainEqual(['War dog', 5]);
});

test('every rule has an id and a title of its own, and words', () => {
  const rules = Object.values(chapters).flatMap(Object.entries);
  expect(new Set(rules.map(([id]) => id)).size).toBe(rules.length);
  expect(new Set(rules.map(([, { title }]) => title)).size).toBe(rules.length);
  for (const [, rule] of rules)
    expect(`${rule.text(defaultRuleset)} ${rule.table?.(defaultRuleset) ?? ''}`).not.toMatch(
      /undefined|NaN|\[object/,
    );
});
