import { handlersByDog } from '@houndmaster/rules/kennel/handlers';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

/** Three war dogs under Hild, who can handle two. */
function warTeam() {
  const table = new Table();
  const hild = table.addPerson({ handles: ['war'], charisma: 10 });
  const dogIds = [1, 2, 3].map(() => table.addDog({ role: 'war', masterId: hild }));
  const [id] = table.campaign.teams.keys();
  const handlers = () => dogIds.map((dogId) => handlersByDog(table.campaign).get(dogId)?.name);
  return { table, id, hild, dogIds, handlers, team: () => table.campaign.teams.get(id) };
}

describe('editing a team', () => {
  test('a new handler brings his own limit, and the usual name follows him', () => {
    const { table, id, handlers, team } = warTeam();
    expect(handlers()).toEqual(['Hild', 'Hild', undefined]);
    table.run('team.edit', {
      id,
      handlerId: table.addPerson({ name: 'Odo', handles: ['war'], charisma: 14 }),
    });
    expect(handlers()).toEqual(['Odo', 'Odo', 'Odo']);
    expect(team().name).toBe('Odo’s war dogs');
  });

  test('a name that the GM gave stays when the handler goes', () => {
    const { table, id, hild, dogIds, team } = warTeam();
    table.run('team.edit', { id, name: 'The Jaws' });
    expect(team().handlerId).toBe(hild);
    table.run('team.edit', { id, handlerId: null });
    expect(team()).toMatchObject({ name: 'The Jaws', handlerId: null, dogIds });
  });

  test('someone who does not handle the role is warned of, and learns it if the GM goes on', () => {
    const { table, id } = warTeam();
    const handlerId = table.addPerson({ name: 'Odo', handles: ['sled'] });
    expect(() => table.run('team.edit', { id, handlerId })).toThrow('Odo is not a war-dog handler');
    table.run('team.edit', { id, handlerId }, { force: true });
    expect(table.person('Odo').handles).toEqual(['sled', 'war']);
  });

  test('dogs with no role can have no handler, even if the GM goes on', () => {
    const table = new Table();
    const [id] = table.run('team.create', { dogIds: [table.addDog({ role: 'none' })] }).ids;
    expect(() => table.run('team.edit', { id, handlerId: table.addPerson() }, { force: true })).toThrow(
      'Dogs with no role have no handler.',
    );
  });
});

describe('disbanding a team', () => {
  test('the dogs lose their handler, and keep their master, alpha and owner', () => {
    const { table, id, handlers } = warTeam();
    const { dogs, people } = table.state();
    table.run('team.disband', { id });
    expect(handlers()).toEqual([undefined, undefined, undefined]);
    expect(table.state()).toMatchObject({ dogs, people, teams: [] });
    expect(() => table.run('team.disband', { id })).toThrow('That team is no longer in the campaign.');
  });

  test('it makes room within the handler’s limit for his other team', () => {
    const { table, id, dogIds, handlers } = warTeam();
    table.run('team.split', { id, dogIds: [dogIds[2]] });
    table.run('team.disband', { id });
    expect(handlers()).toEqual([undefined, undefined, 'Hild']);
  });
});
