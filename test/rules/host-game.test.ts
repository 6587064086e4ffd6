// The worked examples of the rules around the dogs, and what follows from them.
import { savingThrows } from '@houndmaster/rules';
import { shotOdds } from '@houndmaster/rules/encounter/missiles';
import { holdChance, moraleCheck } from '@houndmaster/rules/encounter/morale';
import { betterTrait, nerveTestOf } from '@houndmaster/rules/encounter/nerve';
import { nerveOdds } from '@houndmaster/rules/kennel/nerve';
import { attackOf, statBlockOf } from '@houndmaster/rules/model/ordinary';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
import { beforeEach, describe, expect, test } from 'vitest';
import { Skirmish } from './skirmish';

let table;
beforeEach(() => (table = new Skirmish()));

const endRounds = (rounds) => Array.from({ length: rounds }, () => table.play('fight.endRound'));
const aimAt = (id, targetId) => table.play('creature.aim', { ids: [id], targetId });
const kindsDue = () => table.due.map(({ kind }) => kind);
const advance = (days, pace = 'downtime') => table.run('time.advance', { spans: [{ days, pace }] });

describe('figures', () => {
  const figures = (fields, edition = '2e') =>
    derivedFigures(statBlockOf('It', fields), {
      ...defaultRuleset,
      house: { ...defaultRuleset.house, edition },
    });

  test.each([
    [{ class: 'cleric', level: 5 }, 18, [9, 13, 12, 15, 14]],
    [{ hitDice: '4d8+4' }, 15, [11, 13, 12, 13, 14]],
    [{ hitDice: '1d8-1' }, 20, [16, 18, 17, 20, 19]],
    [{}, 20, [16, 18, 17, 20, 19]],
    [{ class: 'ranger', level: 17 }, 4, [3, 5, 4, 4, 6]],
    [{ class: 'thief', level: 9 }, 16, [11, 10, 10, 14, 11]],
    [{ class: 'mage', level: 11, hitDice: '10d4+1' }, 17, [11, 7, 9, 11, 8]],
    [{ hitDice: '20d8' }, 5, [3, 5, 4, 4, 6]],
    [{ hitDice: '2d8', thac0: 12, saves: [1, 2, 3, 4, 5] }, 12, [1, 2, 3, 4, 5]],
  ])('%j has THAC0 %i and saves %j', (fields, thac0, saves) => {
    expect(figures(fields)).toMatchObject({ thac0, saves });
  });

  test('a group’s saves are public', () => {
    expect(savingThrows({ group: 'wizard', level: 21 })).toEqual([8, 3, 5, 7, 4]);
  });

  test('the 1st edition has its own THAC0 for monsters', () => {
    const dice = ['1d8-1', '1d8', '1d8+1', '3d8+3', '3d8+4', '8d8', '16d8'];
    expect(dice.map((hitDice) => figures({ hitDice }, '1e').thac0)).toEqual([20, 19, 18, 16, 15, 12, 7]);
  });

  test('XP follows the hit dice', () => {
    const dice = [
      '1d4',
      '1d8-1',
      '1d8',
      '1d8+1',
      '2d8',
      '2d8+1',
      '4d8',
      '9d8',
      '9d8+1',
      '10d8+4',
      '12d8+3',
      '13d8',
    ];
    expect(dice.map((hitDice) => figures({ hitDice }).xp)).toEqual([
      7, 15, 15, 35, 35, 65, 120, 975, 1400, 1400, 2000, 3000,
    ]);
  });
});

describe('effects', () => {
  test('a blessing in round 2 ends as round 8 ends, adds 1 to hit, and does not stack', () => {
    const hild = table.joinPerson();
    const [orc] = table.stock('Orc');
    endRounds(1);
    table.cast('Blessed', [hild]);
    table.play('effect.add', {
      ids: [hild],
      preset: { name: 'Blessed', toHit: 1, lasts: '2', unit: 'rounds' },
    });
    aimAt(hild, orc);
    table.play('fight.attack', { id: hild }, [12]);
    expect(table.entries[0].rolls[0].good[0]).toBe(13);
    endRounds(6);
    expect([table.scene.round, table.effectsOf(hild)]).toEqual([8, ['Blessed']]);
    endRounds(1);
    expect(table.said[0]).toBe('Hild is no longer blessed.');
    expect(table.effectsOf(hild)).toEqual([]);
  });

  test('magic sleep rolls 5 on 6 kobolds, 3 orcs and an ogre, and takes the kobolds and 2 orcs', () => {
    const ids = [...table.stock('Ogre'), ...table.stock('Orc', 3), ...table.stock('Kobold', 6)];
    table.cast('Magic sleep', ids, [2, 3], 2);
    expect(ids.map((id) => table.effectsOf(id).length).join('')).toBe('0110111111');
    expect(table.fighter(ids[1]).effects[0].until).toBe(10);
  });

  test('magic sleep passes over the immune and those of 4+3 hit dice', () => {
    const ids = [...table.stock('Werewolf'), ...table.stock('Skeleton'), ...table.stock('Ogre')];
    table.cast('Magic sleep', ids, [4, 4]);
    expect(ids.map((id) => table.effectsOf(id).length)).toEqual([0, 0, 1]);
  });

  test('a sleeper is hit with no roll, and the wound wakes it', () => {
    const hild = table.joinPerson({ attacks: [attackOf('1d6'), attackOf('1d6')] });
    const [ogre] = table.stock('Ogre', 1, { hp: [20] });
    table.cast('Magic sleep', [ogre], [4, 4]);
    aimAt(hild, ogre);
    table.play('fight.attack', { id: hild }, [3, 1]);
    expect(table.said).toEqual([
      'Hild hits Ogre with 1 of 2 attacks, for 3.',
      'Ogre is no longer under magic sleep.',
    ]);
  });

  test('a charmed dog fights for the other side, and takes no order', () => {
    const hild = table.joinPerson({ handles: ['guard'], hp: 30 });
    const rex = table.joinDog({ name: 'Rex', role: 'guard', masterId: hild });
    const [orc] = table.stock('Orc');
    table.cast('Charmed', [rex]);
    expect(() => table.play('order.attack', { dogId: rex, targetId: orc })).toThrow('Rex is charmed.');
    table.play('fight.attack', { id: rex }, [1]);
    expect(table.said).toEqual(['Rex misses Hild.']);
    table.play('effect.remove', { ids: [rex], name: 'Charmed' });
    expect(table.fighter(rex)).toMatchObject({ side: 'party', target: null });
  });

  test('damage and healing come as each later round ends', () => {
    const hild = table.joinPerson({ hp: 20 });
    const [troll] = table.stock('Troll', 1, { hp: [30] });
    table.play('creature.damage', { ids: [troll], amount: 4 });
    table.play('fight.initiative');
    table.cast('Drained of blood', [hild]);
    table.play('fight.endRound', {}, []);
    table.play('fight.endRound', {}, [3]);
    expect([table.fighter(hild).hp, table.fighter(troll).hp]).toEqual([17, 30]);
  });

  test('one counted in days outlasts the fight, stops healing, and wears off on its day', () => {
    const rex = table.joinDog({ name: 'Rex', hp: 9 });
    table.play('fight.initiative');
    table.cast('Prone', [rex]);
    table.play('effect.add', {
      ids: [rex],
      preset: { name: 'Fevered', noHealing: true, lasts: '3', unit: 'days' },
    });
    table.play('creature.damage', { ids: [rex], amount: 5 });
    table.run('scene.end', { id: table.sceneId });
    expect(table.effectsOf(rex)).toEqual(['Fevered']);
    advance(5);
    expect(table.entries.at(-1)).toMatchObject({ day: 2, text: 'Rex is no longer fevered.' });
    expect(table.dog(rex)).toMatchObject({ wounds: 3, effects: [] });
  });
});

describe('saves and special attacks', () => {
  test('a ghoul paralyses a war-dog handler, whose dogs go loose at their next action', () => {
    const hild = table.joinPerson({ handles: ['war'], hp: 20, class: 'fighter', level: 3 });
    const rex = table.joinDog({ name: 'Rex', role: 'war', masterId: hild });
    const [ghoul] = table.stock('Ghoul', 1, { hp: [200] });
    table.play('order.attack', { dogId: rex, targetId: ghoul });
    aimAt(ghoul, hild);
    table.play('fight.round', {}, [9, 1, 20, 1, 1, 20, 2]);
    expect(table.said[1]).toBe('Ghoul hits Hild with 2 of 3 attacks, for 3.');
    expect([table.scene.round, table.fighter(rex).acted, kindsDue()]).toEqual([1, false, ['save', 'save']]);
    table.play('save.answer', { id: hild, outcome: 'failed' }, [3]);
    expect(table.said.slice(1)).toEqual([
      'Hild is paralysed for 5 rounds.',
      'Without Hild, Rex goes loose at its next action.',
    ]);
    expect(kindsDue()).toEqual([]);
    table.play('fight.next');
    expect(table.fighter(rex).loose).toBe(true);
  });

  test('a dog saves at once, and poison never kills unasked', () => {
    const rex = table.joinDog({ name: 'Rex', hp: 9 });
    const [spider] = table.stock('Huge spider');
    table.play('fight.attack', { id: spider }, [20, 1, 2]);
    expect([table.said[1], table.fighter(rex).hp, kindsDue()]).toEqual([
      'Rex fails to save against poison.',
      8,
      ['verdict'],
    ]);
    table.play('save.verdict', { id: rex, damage: 2 });
    expect([table.fighter(rex).hp, kindsDue()]).toEqual([6, []]);
    table.undo();
    table.play('save.verdict', { id: rex, damage: 'death' });
    expect(table.dog(rex).status).toBe('dead');
  });

  test('several save in one act against one roll of damage, and a player’s character waits', () => {
    const hild = table.joinPerson({ hp: 20 });
    const orcs = table.stock('Orc', 2, { eachHp: 20 });
    table.play(
      'save.call',
      { ids: [hild, ...orcs], save: 'spell', modifier: -1, damage: '2d6', onPass: 'half' },
      [4, 5, 17, 18],
    );
    table.play('save.answer', { id: hild, outcome: 'passed' }, []);
    expect([hild, ...orcs].map((id) => table.fighter(id).hp)).toEqual([16, 11, 16]);
  });

  test('a sheet rolls a save', () => {
    const id = table.addPerson({ class: 'cleric', level: 5 });
    const passes = (face) => table.roll('sheet.save', { table: 'people', id, save: 'wand' }, [face]).passed;
    expect([12, 13].map(passes)).toEqual([false, true]);
  });

  test('an attack that does no damage does none, and its text is shown on the hit', () => {
    const hild = table.joinPerson();
    table.play('fight.attack', { id: table.stock('Rust monster')[0] }, [20, 20]);
    expect(table.entries[0]).toMatchObject({
      text: 'Rust monster hits Hild with 2 of 2 attacks.',
      aside: expect.stringMatching(/rust/i),
    });
    expect(table.fighter(hild).hp).toBe(6);
  });
});

describe('morale', () => {
  const chance = () => {
    const { troop } = table.due.find(({ kind }) => kind === 'morale');
    return holdChance(troop.morale, moraleCheck(table.fight, troop).modifier);
  };
  const drop = (ids) => table.play('creature.drop', { ids });

  beforeEach(() => {
    for (const name of 'ABCDE') table.joinPerson({ name });
  });

  test('12 orcs of morale 11 hold 36 times in 100 with 3 down, and 21 with 6', () => {
    const orcs = table.stock('Orc', 12);
    drop(orcs.slice(0, 2));
    expect(kindsDue()).toEqual([]);
    drop([orcs[2]]);
    expect(chance()).toBe(0.36);
    table.play('creature.morale', { ids: [orcs[9]] }, [4, 5]);
    drop(orcs.slice(3, 5));
    expect(kindsDue()).toEqual([]);
    drop([orcs[5]]);
    expect(chance()).toBe(0.21);
  });

  test('a broken band strikes no blow until the GM says what it does', () => {
    const orcs = table.stock('Orc', 4);
    table.play('creature.morale', { ids: orcs }, [6, 6]);
    table.play('fight.round', {}, [9, 1]);
    expect(kindsDue()).toEqual(['broken']);
    table.play('creature.yield', { ids: orcs, fate: 'surrender' });
    expect(table.fighter(orcs[0])).toMatchObject({ fled: true, surrendered: true, broken: false });
  });

  test.each([
    ['2d10', 11, 0.21],
    ['2d6', 8, 15 / 36],
    ['1d100', 55, 0.35],
  ])('a fallen leader costs a band on %s its due', (dice, score, holds) => {
    table.stock('Orc', 4, { morale: { dice, score } });
    const [chief] = table.stock('Ogre');
    table.mark(chief, 'leader');
    drop([chief]);
    expect(chance()).toBeCloseTo(holds, 12);
  });

  test('a lone creature counts its hit points and the odds, and some never check', () => {
    const [ogre, skeleton] = [
      ...table.stock('Ogre', 1, { hp: [20] }),
      ...table.stock('Skeleton', 1, { hp: [5] }),
    ];
    table.play('creature.damage', { ids: [ogre, skeleton], amount: 5 });
    expect(table.due).toHaveLength(1);
    expect(chance()).toBe(0.1);
  });
});

describe('missiles', () => {
  function melee() {
    const archer = table.joinPerson({ name: 'Wren', attacks: [attackOf('1d6', { missile: true })] });
    const around = [
      table.joinPerson({ name: 'Odo' }),
      ...['Rex', 'Fang'].map((name) => table.joinDog({ name, role: 'hunting', hp: 8 })),
    ];
    const [orc] = table.stock('Orc');
    for (const id of [archer, ...around]) aimAt(id, orc);
    return { archer, orc };
  }

  test('an arrow at an orc that fights a man and two small dogs', () => {
    const { archer, orc } = melee();
    const { fight } = table;
    const odds = shotOdds(fight, fight.byId.get(archer), fight.byId.get(orc));
    expect(Object.fromEntries(odds.map(({ victim, picked }) => [victim.name, picked]))).toEqual({
      Orc: 1 / 3,
      Odo: 1 / 3,
      Rex: 1 / 6,
      Fang: 1 / 6,
    });
    expect(odds[1].hit).toBeCloseTo((1 / 6) * (8 / 20), 12);
  });

  test('picks its victim, and then rolls to hit at its range', () => {
    const { archer } = melee();
    table.play('creature.setRange', { ids: [archer], range: 'long' });
    const answers = [
      { sides: 6, why: 'Wren: who in the melee', face: 3 },
      { sides: 20, why: 'Wren: shot at Rex', face: 18 },
      { sides: 6, why: 'Wren: damage to Rex', face: 2 },
    ];
    table.play('fight.attack', { id: archer }, undefined, { answers });
    expect(table.said).toEqual(['Wren shoots at Orc, and hits Rex for 2.']);
    expect(table.entries[0].rolls[1].good).toEqual([18, 19, 20]);
  });

  test('a band spreads its shots over those who are not in a melee, from out of reach', () => {
    const [busy, ...free] = ['A', 'B', 'C'].map((name) => table.joinPerson({ name, hp: 99 }));
    aimAt(table.stock('Ogre')[0], busy);
    const slingers = table.stock('Kobold', 6, {
      attacks: [attackOf('1d6'), attackOf('1d4', { missile: true })],
    });
    table.play('creature.setState', { ids: slingers, state: 'distant', on: true });
    table.play('fight.next');
    const targets = slingers.map((id) => table.fighter(id).target.id);
    expect(free.map((id) => targets.filter((target) => target === id).length)).toEqual([3, 3]);
    table.play('fight.round');
    expect(table.said.filter((line) => line.includes('shoots at'))).toHaveLength(6);
    expect(table.fighter(slingers[0]).target).toBeNull();
  });
});

describe('death’s door', () => {
  let rex;
  let hild;
  beforeEach(() => {
    table.campaign.ruleset.house.deathsDoor = true;
    [hild, rex] = [table.joinPerson(), table.joinDog({ name: 'Rex', hp: 6 })];
    table.play('fight.initiative');
    table.play('creature.damage', { ids: [rex], amount: 9 });
  });

  test('a dog of 6 hp takes 9 in round 1, and unbound is dead as round 8 ends', () => {
    const below = Array.from({ length: 7 }, () => (endRounds(1), table.fighter(rex).below));
    expect([below, table.dog(rex).status]).toEqual([[3, 4, 5, 6, 7, 8, 9], 'active']);
    endRounds(1);
    expect([table.dog(rex).status, kindsDue()]).toEqual(['dead', []]);
  });

  test('binding takes someone’s round, and healing gives 1 hp and no fight until a day’s rest', () => {
    table.play('creature.bind', { id: rex, helperId: hild });
    expect(table.fighter(hild).acted).toBe(true);
    endRounds(3);
    expect(table.dog(rex).wounds).toBe(9);
    table.play('creature.heal', { ids: [rex], amount: 8 });
    expect(table.fighter(rex).hp).toBe(1);
    advance(1, 'march');
    expect(() => table.play('fight.attack', { id: rex })).toThrow('Rex is weak.');
    advance(1, 'rest');
    expect(table.effectsOf(rex)).toEqual([]);
  });

  test('is not for foes, and is off by default', () => {
    const [orc] = table.stock('Orc');
    table.play('creature.damage', { ids: [orc], amount: 9 });
    expect([table.effectsOf(orc), defaultRuleset.house.deathsDoor]).toEqual([[], false]);
  });
});

describe('nerve in a fight', () => {
  test.each([
    ['war', 6, 9, '3/4', 'aggressiveness'],
    ['none', 9, 2, '1/3', 'loyalty'],
    ['guard', 9, 2, '3/4', 'loyalty'],
  ])(
    'a dog of role %s, Loyalty %i and Aggressiveness %i holds %s',
    (role, loyalty, aggressiveness, holds, trait) => {
      const hound = table.fighter(table.joinDog({ role, traits: { loyalty, aggressiveness } }));
      expect([nerveOdds(nerveTestOf(hound)).holds.toFraction(), betterTrait(hound)]).toEqual([holds, trait]);
    },
  );

  test('a dog that stays near is not brought back by a later check', () => {
    const rex = table.joinDog({ masterId: table.joinPerson() });
    table.play('creature.nerve', { ids: [rex] }, [12, 1]);
    table.play('creature.nerve', { ids: [rex] }, [1]);
    expect(table.fighter(rex).balked).toBe(true);
  });
});
