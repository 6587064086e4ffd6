// Who commands which dogs in a fight, how a scene is set, and what it leaves behind.
import { reliefsFor } from '@houndmaster/rules/encounter/hand-over';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { toData } from '@houndmaster/rules/play/state';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { beforeEach, describe, expect, test } from 'vitest';
import { printoutOf } from '../../src-main/print/printouts';
import { Skirmish } from './skirmish';

let table;
beforeEach(() => (table = new Skirmish()));

function handler(name, role, dogs) {
  const id = table.joinPerson({ name, handles: [role], hp: 30 });
  const dogIds = Array.from({ length: dogs }, (_, index) =>
    table.joinDog({ name: `${name} dog ${'ABC'[index]}`, role, masterId: id }),
  );
  return [id, ...dogIds];
}
const targetOf = (id) => table.fighter(id).target?.id;

describe('a hand-over', () => {
  test('is offered to those with room first, and warns before a handler’s own dogs go loose', () => {
    const [, rex] = handler('Hild', 'war', 1);
    const [[full], [busy]] = [handler('Odo', 'war', 2), handler('Wren', 'war', 0), handler('Mira', 'war', 1)];
    table.mark(busy, 'engaged');
    const { fight } = table;
    const group = table.groupOf(rex);
    expect(
      reliefsFor(fight, group)
        .map(({ handler }) => handler.name)
        .filter((name) => name !== 'Hild'),
    ).toEqual(['Mira', 'Odo', 'Wren']);
    expect(() => table.play('order.handOver', { dogId: rex, handlerId: full })).toThrow(
      'Odo dog B would go loose',
    );
    expect(() => table.play('order.handOver', { dogId: rex, handlerId: busy })).toThrow('Wren is engaged');
  });

  test('takes the retarget roll, is logged, and ends with the fight', () => {
    const [[hild, rex], [odo]] = [handler('Hild', 'war', 1), handler('Odo', 'war', 0)];
    const [orc] = table.stock('Orc');
    table.play('order.attack', { dogId: rex, targetId: orc });
    table.play('fight.endRound');
    const { teams } = table.state();
    table.play('order.handOver', { dogId: rex, handlerId: odo });
    expect(table.said[0]).toMatch(/^Odo takes Hild dog A for this fight/);
    expect([table.fighter(rex).loose, table.state().teams]).toEqual([true, teams]);
    table.play('order.attack', { dogId: rex, targetId: orc }, [2]);
    expect([table.fighter(rex).loose, table.groupOf(rex).commander.id]).toEqual([false, odo]);
    table.run('scene.end', { id: table.sceneId });
    expect(table.groupOf(rex).commander.id).toBe(hild);
  });
});

test('a commander whom the app plays calls dogs off a friend, and the GM is reminded to', () => {
  const [[hild, rex], odo] = [handler('Hild', 'war', 1), table.joinPerson({ name: 'Odo', hp: 50 })];
  table.mark(hild, 'distant');
  table.stock('Orc', 1, { hp: [99] });
  table.play('creature.aim', { ids: [rex], targetId: odo });
  expect(table.due).toMatchObject([{ kind: 'mauling' }]);
  table.run('scene.edit', { id: table.sceneId, autoParty: true });
  table.play('fight.round');
  expect(table.said).toContain('Hild calls off the attack. Hild dog A breaks off.');
  expect(targetOf(rex)).toBeUndefined();
});

test('a target whose name holds the quarry is the dogs’ game, unless the GM says otherwise', () => {
  const [, rex] = handler('Hild', 'hunting', 1);
  table.alter('dogs', rex, { quarry: 'Wolves' });
  const [wolf, werewolf] = [...table.stock('Dire wolf', 2).slice(1), ...table.stock('Werewolf')];
  for (const [input, faces] of [
    [{ targetId: wolf }, [6]],
    [{ targetId: werewolf }, [6, 6]],
    [{ targetId: wolf, game: false }, [6, 6]],
  ]) {
    table.play('order.attack', { dogId: rex, ...input }, faces);
    expect(targetOf(rex)).toBe(input.targetId);
    table.undo();
  }
});

test('every team goes at the chosen target, or else they spread out', () => {
  const dogs = ['A', 'B', 'C'].map((name) => handler(name, 'war', 1)[1]);
  const orcs = table.stock('Orc', 3);
  table.play('order.all', { targetIds: [orcs[1]] });
  expect(dogs.map(targetOf)).toEqual([orcs[1], orcs[1], orcs[1]]);
  table.undo();
  table.play('order.all');
  expect(dogs.map(targetOf).sort()).toEqual(orcs.toSorted());
});

test('typed damage on tied initiative leaves the last blow', () => {
  const hild = table.joinPerson({ hp: 9 });
  const [orc] = table.stock('Orc', 1, { hp: [4] });
  table.play('fight.initiative', {}, [5, 5]);
  table.play('creature.damage', { ids: [orc], amount: 4 });
  table.play('fight.round', {}, [20, 3]);
  expect(table.fighter(hild).hp).toBe(6);
});

describe('a new scene', () => {
  const membersOf = ({ id }) =>
    table.campaign.scenes
      .get(id)
      .members.map(({ id }) => id)
      .sort((a, b) => a - b);

  test('starts with the whole party, hired handlers included', () => {
    const buyerId = table.addPerson();
    table.addPerson({ name: 'Stranger', kind: 'npc' });
    table.run('dog.buy', { count: 2, role: 'war', buyerId, handler: 'hire' });
    expect(membersOf(table.run('scene.create', {}))).toHaveLength(4);
  });

  test('starts with the last party, less its dead', () => {
    const [hild, rex, fang] = handler('Hild', 'war', 2);
    table.addPerson({ name: 'At home' });
    table.run('dog.setStatus', { ids: [fang], status: 'dead' });
    expect(membersOf(table.run('scene.create', {}))).toEqual([hild, rex]);
  });

  test('is named from the foes in sight, until the GM names it', () => {
    table.stock('Kobold', 6);
    const [ghoul] = table.stock('Ghoul');
    expect(table.scene.name).toBe('Kobolds and Ghoul');
    table.mark(ghoul, 'hidden');
    expect(table.scene.name).toBe('Kobolds');
    table.run('scene.edit', { id: table.sceneId, name: 'The crypt' });
    table.stock('Ogre');
    expect(table.scene.name).toBe('The crypt');
  });

  test('makes camp with the watch and the guard dogs awake', () => {
    const ids = [...handler('Hild', 'war', 1), ...handler('Odo', 'guard', 1)];
    table.play('scene.camp', { watchIds: [ids[0]] });
    expect([ids.map((id) => table.fighter(id).asleep), table.scene.sneaking]).toEqual([
      [false, true, true, false],
      'foes',
    ]);
  });
});

test('a foe’s hit points can be edited, and its wounds stay', () => {
  const [orc] = table.stock('Orc', 1, { hp: [5] });
  table.play('creature.damage', { ids: [orc], amount: 2 });
  table.play('creature.setHp', { ids: [orc], maxHp: 12 });
  expect(table.fighter(orc)).toMatchObject({ hp: 10, maxHp: 12 });
});

describe('after the fight', () => {
  let rex;
  let journal;
  const keeping = (act) => (act(), journal.push(table.entries));
  const record = () =>
    printoutOf(table.campaign, { kind: 'record', ids: [rex] }, journal.flat()).records[0].history.map(
      ({ text }) => text,
    );
  const FIGHTS = 'Rex fights in “Orcs and Ogre”, with 1 bite and 1 kill.';

  beforeEach(() => {
    journal = [];
    for (const name of ['Hild', 'Wren']) table.joinPerson({ name });
    table.joinPerson({ name: 'Odo', kind: 'hireling' });
    rex = table.joinDog({ name: 'Rex', role: 'guard' });
    const orcs = table.stock('Orc', 3, { eachHp: 2 });
    const [ogre] = table.stock('Ogre');
    table.play('creature.aim', { ids: [rex], targetId: orcs[0] });
    keeping(() => table.play('fight.attack', { id: rex }, [20, 2]));
    table.play('creature.yield', { ids: [orcs[1]], fate: 'flee' });
    table.play('creature.yield', { ids: [ogre], fate: 'surrender' });
    keeping(() => table.run('scene.end', { id: table.sceneId }));
  });

  test('XP is for those that fell, fled or surrendered, and is shared among the characters', () => {
    expect(table.said.at(-1)).toBe('The fight is over, for 300 XP: 150 each for 2 characters.');
  });

  test('the fight and its kills reach the service record, and stay when the scene is removed', () => {
    expect(record()).toEqual([FIGHTS]);
    keeping(() => table.run('scene.remove', { id: table.sceneId }));
    expect(record()).toEqual([FIGHTS]);
  });

  test('a trial that is reset reaches neither the record nor a player’s file', () => {
    table.run('scene.reset', { id: table.sceneId });
    expect(record()).toEqual([]);
    expect(playerCopy(chosenDogs({ campaign: toData(table.campaign), journal }, [rex])).journal).toEqual([]);
  });
});
