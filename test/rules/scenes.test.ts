import { attackOf } from '@houndmaster/rules/model/ordinary';
import { describe, expect, test } from 'vitest';
import { Skirmish } from './skirmish';

const orcs = { name: 'Orcs', side: 'foes', count: 3, ac: 6, thac0: 19, attacks: [attackOf('1d8')] };

/** Hild and her dog Rex against one orc. */
function ambush(role = 'guard') {
  const table = new Skirmish();
  const hild = table.joinPerson({ handles: [role] });
  const rex = table.joinDog({ name: 'Rex', role, masterId: hild, hp: 8 });
  const [orc] = table.paste('Orc: AC 6; HD 1; hp 5; Dmg 1-8');
  return { table, hild, rex, orc };
}

/** A commander of ordinary Charisma and his dogs, on the foes' side. */
function keptDogs(table, role, count) {
  const [commanderId] = table.paste('Maud: AC 5; HD 3; hp 19; Dmg 1-8');
  const { ids } = table.addBand({ ...orcs, name: 'Curs', eachHp: 6, role, count, commanderId });
  return { commanderId, ids };
}

describe('enlisting', () => {
  test('newcomers join once, and those already there keep their side', () => {
    const { table, hild } = ambush();
    const odo = table.addPerson({ name: 'Odo' });
    expect(table.play('scene.enlist', { ids: [hild, odo, odo], side: 'bystanders' }).ids).toEqual([odo]);
    expect([hild, odo].map((id) => table.fighter(id).side)).toEqual(['party', 'bystanders']);
  });

  test('someone who has been removed is refused', () => {
    const table = new Skirmish();
    const ids = [table.addDog()];
    table.run('dog.remove', { ids });
    expect(() => table.play('scene.enlist', { ids, side: 'party' })).toThrow('no longer in the campaign');
  });
});

describe('adding a band', () => {
  test('listed hp go to the first of them, and the rest have the common figure, in secret', () => {
    const table = new Skirmish();
    const { ids } = table.addBand({ ...orcs, hp: [8], eachHp: 4 });
    expect(ids.map(table.fighter, table)).toMatchObject(
      [8, 4, 4].map((hp) => ({ hp, figures: { ac: 6, thac0: 19 }, side: 'foes' })),
    );
    expect(table.entries).toMatchObject([
      { text: 'Orcs (3), with the foes: hp 8, 4 and 4.', audience: 'gm' },
    ]);
  });

  test('each rolls its own hit dice, and has at least 1 hp', () => {
    const table = new Skirmish();
    table.addBand({ ...orcs, count: 200, hitDice: '1d8-1' });
    expect(new Set(table.fight.fighters.map(({ hp }) => hp))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7]));
  });

  test('a commander handles only two war dogs', () => {
    const table = new Skirmish();
    const { ids, commanderId } = keptDogs(table, 'war', 3);
    expect(ids.map((id) => table.fighter(id).dog.handler?.id)).toEqual([commanderId, commanderId, undefined]);
  });

  test('it needs hp or hit dice, and room in the scene', () => {
    const table = new Skirmish();
    expect(() => table.addBand(orcs)).toThrow('Orcs need hit dice or hp.');
    table.addBand({ ...orcs, eachHp: 1, count: 1998 });
    expect(() => table.addBand({ ...orcs, eachHp: 1 })).toThrow('this would make 2,001');
  });
});

describe('splitting a band', () => {
  test('each half takes its own order in the same round', () => {
    const { table, hild, rex } = ambush();
    const { ids } = keptDogs(table, 'war', 2);
    table.play('scene.splitBand', { ids: [ids[1]] });
    table.play('order.attack', { dogId: ids[0], targetId: hild }, []);
    table.play('order.attack', { dogId: ids[1], targetId: rex }, []);
    expect(ids.map((id) => table.fighter(id).target.id)).toEqual([hild, rex]);
  });

  test('both halves count against the commander’s limit', () => {
    const table = new Skirmish();
    const { ids } = keptDogs(table, 'guard', 5);
    table.play('scene.splitBand', { ids: ids.slice(3) });
    expect(table.fight.teams.map(({ dogs }) => dogs.length)).toEqual([3, 2]);
    expect(ids.filter((id) => table.fighter(id).dog.overLimit)).toEqual([ids[4]]);
  });

  test('a whole band is refused, and so is a dog of the kennel', () => {
    const { table, rex } = ambush();
    const { ids } = keptDogs(table, 'guard', 2);
    expect(() => table.play('scene.splitBand', { ids })).toThrow('choose some of its dogs but not all');
    expect(() => table.play('scene.splitBand', { ids: [rex] })).toThrow('not a band of this scene');
  });
});

describe('changing sides', () => {
  test('one who changes sides stops fighting, and is no longer fought', () => {
    const { table, hild, rex, orc } = ambush();
    const [wolf] = table.paste('Wolf: AC 7; HD 3; hp 9; Dmg 2-5');
    for (const [id, targetId] of [
      [rex, orc],
      [orc, hild],
      [hild, wolf],
    ])
      table.play('creature.aim', { ids: [id], targetId });
    table.play('scene.changeSide', { ids: [orc], side: 'party' });
    expect(table.fighter(orc).side).toBe('party');
    expect([rex, orc, hild].map((id) => table.fighter(id).target?.id)).toEqual([undefined, undefined, wolf]);
  });

  test('a handler commands no dog on another side', () => {
    const { table, hild, rex } = ambush();
    expect(table.groupOf(rex).commander.id).toBe(hild);
    table.play('scene.changeSide', { ids: [hild], side: 'bystanders' });
    expect(table.groupOf(rex).commander).toBeNull();
  });

  test('someone must be chosen', () => {
    expect(() => ambush().table.play('scene.changeSide', { ids: [], side: 'foes' })).toThrow('at least one');
  });
});

describe('dismissing creatures', () => {
  test('a band goes with its last creature, and nobody is left fighting it', () => {
    const { table, rex, orc } = ambush();
    const { ids } = table.addBand({ ...orcs, eachHp: 4 });
    table.play('creature.aim', { ids: [rex], targetId: orc });
    table.play('scene.dismiss', { ids: [orc, ids[0]] });
    expect(table.scene.bands).toMatchObject([{ name: 'Orcs' }]);
    expect(table.fight.sides.foes.map(({ id }) => id)).toEqual(ids.slice(1));
    expect(table.fighter(rex).target).toBeNull();
  });

  test('a handler stays in the campaign, but his dogs have nobody to command them', () => {
    const { table, hild, rex, orc } = ambush();
    table.play('scene.dismiss', { ids: [hild] });
    expect(table.person(hild).name).toBe('Hild');
    expect(() => table.play('order.attack', { dogId: rex, targetId: orc })).toThrow(
      'Hild, the handler, is not here',
    );
  });

  test('someone must be chosen', () => {
    expect(() => ambush().table.play('scene.dismiss', { ids: [] })).toThrow('at least one');
  });
});

describe('ordering every idle team', () => {
  test('each team rolls on its own faces: a 3 sends guard dogs, and hunting dogs refuse it', () => {
    const { table, rex, orc } = ambush('guard');
    const masterId = table.joinPerson({ name: 'Odo', handles: ['hunting'] });
    const fang = table.joinDog({ name: 'Fang', role: 'hunting', masterId });
    expect(table.play('order.all', {}, [3, 2, 3]).label).toBe('Give 2 attack orders');
    expect([rex, fang].map((id) => table.fighter(id).target?.id)).toEqual([orc, undefined]);
  });

  test('war dogs need no roll, and the foes’ dogs get no order', () => {
    const { table, rex } = ambush('war');
    const { ids } = keptDogs(table, 'war', 1);
    table.play('order.all', {}, []);
    expect(table.fighter(rex).target.side).toBe('foes');
    expect(table.fighter(ids[0]).target).toBeNull();
  });

  test('a team that refused gets no second order until the next round', () => {
    const { table, rex, orc } = ambush();
    table.play('order.all', {}, [6]);
    expect(() => table.play('order.all')).toThrow('No team of the party is waiting for an order');
    table.play('fight.endRound');
    table.play('order.all', {}, [5, 2]);
    expect(table.fighter(rex).target.id).toBe(orc);
  });

  test('it is refused with no foe in reach, and warned of while the party is surprised', () => {
    const { table, orc } = ambush('war');
    table.mark(orc, 'distant');
    expect(() => table.play('order.all')).toThrow('with a foe in reach');
    table.mark(orc, 'distant', false);
    table.play('fight.surprise', {}, [3, 4]);
    expect(() => table.play('order.all')).toThrow('The party is surprised this round.');
  });
});

describe('waiving nerve', () => {
  test('the prompt at half hp goes with no roll, and the dog fights on', () => {
    const { table, rex, orc } = ambush();
    table.play('creature.aim', { ids: [rex], targetId: orc });
    table.play('creature.damage', { ids: [rex], amount: 4 });
    expect(table.fighter(rex).nerve).toBe('wounds');
    const { dice } = table.state().counters;
    table.play('creature.waive', { ids: [rex] });
    expect(table.fighter(rex)).toMatchObject({ nerve: null, fled: false, target: { id: orc } });
    expect(table.campaign.counters.dice).toEqual(dice);
  });

  test('a dog outside the scene is refused', () => {
    const { table } = ambush();
    expect(() => table.play('creature.waive', { ids: [table.addDog()] })).toThrow('no longer in the scene');
  });
});

describe('the end of a scene', () => {
  test('that a dog was merely there goes on its record, and is no news', () => {
    const { table, rex } = ambush();
    table.play('fight.endRound');
    table.run('scene.end', { id: table.sceneId });
    expect(table.entries.findLast(({ dogId }) => dogId === rex)).toMatchObject({
      text: 'Rex is in “Orc”.',
      weight: 'record',
    });
  });

  test('only a fight under way can be ended, and wounds stay', () => {
    const { table, rex } = ambush();
    const end = () => table.run('scene.end', { id: table.sceneId });
    expect(end).toThrow('Nothing is under way');
    table.play('fight.endRound');
    table.play('creature.damage', { ids: [rex], amount: 3 });
    end();
    expect(table.scene.stage).toBe('over');
    expect(table.said).toEqual(['Rex fights in “Orc”, with 3 hp lost.', 'The fight is over, for 0 XP.']);
    expect(table.dog(rex).wounds).toBe(3);
    expect(end).toThrow('Nothing is under way');
  });

  test('removing a scene leaves its dogs and people as the fight left them', () => {
    const { table, hild, rex } = ambush();
    table.play('creature.damage', { ids: [hild, rex], amount: 3 });
    const remove = () => table.run('scene.remove', { id: table.sceneId });
    remove();
    expect(table.state()).toMatchObject({ scenes: [], dogs: [{ wounds: 3 }], people: [{ wounds: 3 }] });
    expect(remove).toThrow('That scene is no longer in the campaign.');
  });
});

test('a nerve check is no longer due once time has healed its cause', () => {
  const table = new Skirmish();
  const master = table.joinPerson({ hp: 4 });
  const [hurt, bereft] = [table.joinDog({ hp: 10 }), table.joinDog({ hp: 10, masterId: master })];
  table.play('creature.damage', { ids: [hurt, master], amount: 6 });
  const due = () => [hurt, bereft].map((id) => table.fighter(id).nerve);
  expect(due()).toEqual(['wounds', 'master']);
  table.alter('dogs', hurt, { wounds: 0 });
  table.alter('people', master, { wounds: 0 });
  expect(due()).toEqual([null, null]);
});
