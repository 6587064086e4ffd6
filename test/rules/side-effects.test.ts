import { commands } from '@houndmaster/rules/commands/registry';
import { nerveTest } from '@houndmaster/rules/kennel/nerve';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
import { beforeEach, describe, expect, test } from 'vitest';
import { Skirmish } from './skirmish';

let table;
beforeEach(() => (table = new Skirmish()));

const force = { force: true };
const labels = (id) => table.dog(id).skills.map((known) => skillLabel(known, table.campaign.ruleset));
const teamNames = () => [...table.campaign.teams.values()].map(({ name }) => name);

describe('a skill that leaves the rules', () => {
  test('goes on working for the dogs that know it', () => {
    const id = table.addDog({ skills: [{ skillId: 'resist-instinct' }] });
    table.run('rules.removeSkill', { id: 'resist-instinct' }, force);
    expect(labels(id)).toEqual(['Resist instinct']);
    const situation = { trait: 'loyalty', masterPresent: false };
    expect(nerveTest(table.dog(id), situation, table.campaign.ruleset).first.modifier).toBe(0);
  });

  test.each([
    ['rules.reset', { tables: ['skills'] }],
    ['rules.addSkill', { name: 'tracking' }],
  ])('is inborn and a prerequisite again after %s', (name, input) => {
    const id = table.addDog({ type: 'tracking' });
    const before = table.state();
    table.run('rules.removeSkill', { id: 'tracking' }, force);
    table.run(name, input);
    const { types, skills } = table.campaign.ruleset;
    expect(types).toEqual(defaultRuleset.types);
    expect(skills).toEqual(expect.arrayContaining(defaultRuleset.skills));
    expect(table.dog(id)).toEqual(before.dogs[0]);
  });

  test('stays as a dog’s own if the GM made it, and is claimed when it comes back', () => {
    const { id: skillId } = table.run('rules.addSkill', { name: 'Dance' });
    const id = table.addDog({ skills: [{ skillId, detail: 'jig' }] });
    table.run('rules.removeSkill', { id: skillId }, force);
    expect(table.dog(id).skills).toMatchObject([{ skillId: null, detail: 'Dance (jig)' }]);
    const again = table.run('rules.addSkill', { name: 'Dance' });
    expect(table.dog(id).skills).toMatchObject([{ skillId: again.id, detail: 'jig', slots: 1 }]);
  });
});

describe('the sheet', () => {
  test('keeps the master before as pack, owner and ward', () => {
    const [hild, mira] = [table.addPerson(), table.addPerson({ name: 'Mira' })];
    const id = table.addDog({ masterId: hild });
    table.run('dog.edit', { ids: [id], wardId: hild });
    table.run('dog.setMaster', { ids: [id], masterId: mira });
    expect(table.dog(id)).toMatchObject({
      alphaId: mira,
      standing: { [hild]: 'pack' },
      ownerIds: [hild, mira],
      wardId: hild,
    });
  });

  test('says what a change of type does to inborn skills', () => {
    const id = table.addDog({ name: 'Rex', type: 'tracking' });
    expect(table.run('dog.edit', { ids: [id], type: 'hunting' }).label).toBe(
      'Edit Rex, losing Tracking, gaining Water skills and Retrieve',
    );
  });

  test('asks the table for the hit die of a new role, but not for a whole kennel’s', () => {
    const id = table.addDog({ role: 'guard', hp: 4 });
    table.roll('dog.edit', { ids: [id], role: 'war' }, [8]);
    expect(table.dog(id).hitDice).toEqual([3, 8]);
    const { ids } = table.run('dog.buy', { count: 20, role: 'sled' });
    table.roll('dog.edit', { ids, role: 'war' }, []);
    expect(table.dog(ids[0]).hitDice).toHaveLength(2);
  });

  test('rolls nothing for a dead dog', () => {
    const id = table.addDog({ name: 'Rex' });
    table.run('dog.setStatus', { ids: [id], status: 'dead' });
    for (const name of ['dog.nerve', 'dog.check'])
      expect(() => table.run(name, { id, trait: 'loyalty', masterPresent: true })).toThrow('Rex is dead.');
  });

  test('makes a memory public if it is given to several dogs while secrets are hidden', () => {
    const ids = [table.addDog(), table.addDog()];
    table.run('memory.add', { ids, text: 'The flood' }, { secretsHidden: true });
    expect(ids.map((id) => table.dog(id).memories[0].public)).toEqual([true, true]);
  });
});

test('a warning tells every rule that would be broken, and going on passes only those', () => {
  const handlerId = table.addPerson();
  const dogIds = ['war', 'guard', 'sled'].map((role) => table.addDog({ role }));
  const attempt = (force?) => table.attempt(commands['team.create'], { dogIds, handlerId }, { force });
  const { message, broken } = attempt();
  expect(message).toMatch(/war-dog handler.*guard-dog handler.*sled-dog handler/);
  expect(attempt(broken.slice(0, 1))).toMatchObject({ status: 'warning', broken: broken.slice(1) });
  expect(table.person(handlerId).handles).toEqual([]);
  expect(attempt(broken).status).toBe('done');
});

describe('a team’s name', () => {
  test('follows its handler through a new name, a hand-over and a removal, and is never another’s', () => {
    const [hild, mira] = ['Hild', 'Mira'].map((name) => table.addPerson({ name, handles: ['war'] }));
    table.run('dog.buy', { count: 1, role: 'war', handler: hild });
    table.run('dog.buy', { count: 1, role: 'war', handler: hild });
    expect(teamNames()).toEqual(['Hild’s war dogs', 'Hild’s war dogs 2']);
    table.run('person.edit', { id: hild, name: 'Hilda' });
    expect(teamNames()).toEqual(['Hilda’s war dogs', 'Hilda’s war dogs 2']);
    table.run('team.edit', { id: [...table.campaign.teams.keys()][1], handlerId: mira });
    expect(teamNames()).toEqual(['Hilda’s war dogs', 'Mira’s war dogs']);
    table.run('person.remove', { ids: [hild, mira] });
    expect(teamNames()).toEqual(['War dogs', 'War dogs 2']);
  });

  test('stays if the GM chose it', () => {
    const handler = table.addPerson({ handles: ['war'] });
    table.run('dog.buy', { count: 1, role: 'war', handler });
    table.run('team.edit', { id: [...table.campaign.teams.keys()][0], name: 'Hell’s war dogs' });
    table.run('person.remove', { ids: [handler] });
    expect(teamNames()).toEqual(['Hell’s war dogs']);
  });
});

test('dogs of one name are told apart in a fight and its log', () => {
  const [hild, mira] = ['Hild', 'Mira'].map((name) => table.addPerson({ name }));
  const ids = [hild, mira, mira, null, null].map((masterId) => table.joinDog({ name: 'Rex', masterId }));
  expect(ids.map((id) => table.fighter(id).name)).toEqual([
    'Rex (Hild’s)',
    'Rex 1',
    'Rex 2',
    'Rex 3',
    'Rex 4',
  ]);
  table.play('creature.drop', { ids: [ids[2]] });
  expect(table.said).toEqual(['Rex 2 is down.']);
});

test('a hidden namesake changes no name in sight', () => {
  const [seen, unseen] = [table.joinDog({ name: 'Rex' }), table.joinDog({ name: 'Rex' })];
  table.mark(unseen, 'hidden');
  expect([seen, unseen].map((id) => table.fighter(id).name)).toEqual(['Rex', 'Rex 1']);
});

test('a bought dog starts to bond with a master who is named on its sheet', () => {
  const masterId = table.addPerson();
  const { ids } = table.run('dog.buy', { count: 1, role: 'war' });
  table.run('dog.setMaster', { ids, masterId });
  expect(table.dog(ids[0])).toMatchObject({ alphaId: null, clocks: [{ personId: masterId, goal: 'alpha' }] });
});
