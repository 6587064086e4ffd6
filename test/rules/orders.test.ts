import { orderOdds } from '@houndmaster/rules';
import { bestCommander, riskIfDropped } from '@houndmaster/rules/encounter/advice';
import { commandText } from '@houndmaster/rules/encounter/order-groups';
import { orderWords, rowText } from '@houndmaster/rules/encounter/order-words';
import { standingOrders } from '@houndmaster/rules/encounter/standing-orders';
import { describe, expect, test } from 'vitest';
import { Skirmish } from './skirmish';

const d6 = [1, 2, 3, 4, 5, 6];

function field(role, commander, { foes = 3, dogs = 1, ...dog } = {}) {
  const table = new Skirmish();
  const hild = table.joinPerson({ handles: commander === 'handler' ? [role] : [], charisma: 14 });
  const dogIds = Array.from({ length: dogs }, (_, index) =>
    table.joinDog({ name: `Dog ${index + 1}`, role, masterId: hild, ...dog }),
  );
  const orcs = table.paste(`${foes} orcs: AC 6; HD 1; hp 5; Dmg 1-8`);
  const order = (faces?, input = {}, options?) =>
    table.play('order.attack', { dogId: dogIds[0], targetId: orcs[0], ...input }, faces, options);
  return { table, hild, dogIds, dogId: dogIds[0], orcs, order };
}

describe('every cell of the order table, on all 36 pairs of dice', () => {
  // The faces that obey and that go wrong; null where the die is not rolled.
  const working = (role) => [
    [role, 'handler', {}, '456', '12'],
    [role, 'handler', { crowd: false }, '456', '12'],
    [role, 'owner', {}, '12', '23456'],
    [role, 'owner', { crowd: false }, '12', null],
  ];
  const hunters = (role) => [
    ...working(role),
    [role, 'handler', { game: true }, null, '12'],
    [role, 'owner', { game: true }, '12', null],
    [role, 'handler', { game: true, generous: true }, null, null],
    [role, 'owner', { game: true, generous: true }, null, null],
  ];
  test.each([
    ['war', 'handler', {}, null, null],
    ['war', 'handler', { retarget: true }, null, '1'],
    ['guard', 'handler', {}, '12345', '1'],
    ['guard', 'owner', {}, '1234', '456'],
    ['guard', 'owner', { crowd: false }, '1234', null],
    ...hunters('hunting'),
    ...hunters('sled'),
    ...working('bloodhound'),
    ['bloodhound', 'handler', { game: true }, '456', '12'],
    ['none', 'owner', {}, '12', '23456'],
    ['none', 'owner', { crowd: false }, '12', null],
    ['none', 'owner', { attackSkill: true }, '1234', '456'],
  ])(
    '%s, %s, %j',
    (
      role,
      commander,
      { crowd = true, game = false, generous = false, attackSkill, retarget },
      obeys,
      wrong,
    ) => {
      const skills = attackSkill ? [{ skillId: 'attack', detail: '' }] : [];
      const { table, dogId, orcs, order } = field(role, commander, { foes: crowd ? 3 : 1 });
      table.dog(dogId).skills.push(...skills.map((skill) => ({ ...skill, kind: 'initial', slots: 1 })));
      table.campaign.ruleset.house.generousGame = generous;
      if (retarget) {
        order([], { targetId: orcs[1] });
        table.play('fight.endRound');
      }
      const counts = { right: 0, wrong: 0, refuses: 0 };
      for (const [first, second] of d6.flatMap((a) => d6.map((b) => [a, b]))) {
        const obeyed = !obeys || obeys.includes(first);
        const expected = !obeyed ? 'refuses' : wrong?.includes(second) ? 'wrong' : 'right';
        order([...(obeys ? [first] : []), ...(obeyed && wrong ? [second] : [])], { game });
        const target = table.fighter(dogId).target?.id;
        if (expected === 'refuses') expect(target).toBeUndefined();
        else if (expected === 'right') expect(target).toBe(orcs[0]);
        else expect(crowd ? orcs.slice(1) : [undefined]).toContain(target);
        counts[expected]++;
        table.undo();
      }
      const odds = orderOdds({ role, commander, game, crowd, attackSkill, retarget }, table.campaign.ruleset);
      expect(
        Object.fromEntries(Object.entries(odds).map(([key, chance]) => [key, chance.mul(36).valueOf()])),
      ).toEqual(counts);
    },
  );
});

test('the worked odds, and the orders that cannot be given', () => {
  const fractions = (situation) => Object.values(orderOdds(situation)).map((chance) => chance.toFraction());
  expect(fractions({ role: 'guard', commander: 'handler' })).toEqual(['25/36', '5/36', '1/6']);
  expect(fractions({ role: 'hunting', commander: 'owner', crowd: true })).toEqual(['1/18', '5/18', '2/3']);
  expect(orderOdds({ role: 'war', commander: 'owner' })).toBeNull();
  expect(orderOdds({ role: 'none', commander: 'handler' })).toBeNull();
  expect(() => field('war', 'owner').order()).toThrow('Nobody commands. No handler.');
  const { table, dogId } = field('war', 'owner');
  expect(standingOrders(table.campaign, table.dog(dogId))).toMatchObject({
    as: null,
    loose: true,
  });
});

test('a dog whose master is no handler is described by its handler’s faces, in the words of the card', () => {
  const { table, dogId } = field('war', 'handler');
  table.alter('dogs', dogId, { masterId: table.joinPerson({ name: 'Odo' }) });
  const { heading, rows } = orderWords(standingOrders(table.campaign, table.dog(dogId)));
  expect([heading, ...rows.map((row) => `${row.label} ${rowText(row)}`)]).toEqual([
    'Roll a d6 for each order from its handler',
    'Attacks when told always',
    'Turns to a new foe 2-6',
    'Stops when called always',
  ]);
});

test('command passes from handler to owner to nobody, and says why', () => {
  const { table, hild, dogId } = field('guard', 'handler');
  const [odo, wren] = ['Odo', 'Wren'].map((name) => table.joinPerson({ name }));
  table.alter('dogs', dogId, { ownerIds: [odo, wren, hild] });
  const why = () => commandText(table.fight, table.groupOf(dogId));
  expect(why()).toBe('Hild commands, as guard-dog handler.');
  table.mark(hild, 'asleep');
  expect(why()).toBe('Odo commands, as owner. Hild, the handler, is asleep.');
  table.play('scene.chooseOwner', { dogIds: [dogId], ownerId: wren });
  expect(why()).toContain('Wren commands');
  table.alter('people', odo, { handles: ['guard'] });
  expect(bestCommander(table.fight, table.groupOf(dogId), { target: null })).toMatchObject({
    commander: { name: 'Odo' },
    chance: 25 / 36,
  });
  table.play('creature.drop', { ids: [odo, wren] });
  expect(why()).toContain('Nobody commands');
});

test('a handler commands one role at a time, and only up to his limit', () => {
  const { table, hild, dogIds } = field('war', 'handler', { dogs: 4 });
  expect(commandText(table.fight, table.groupOf(dogIds[3]))).toBe('Nobody commands. Over Hild’s limit.');
  table.alter('people', hild, { handles: ['war', 'guard'] });
  const guard = table.joinDog({ role: 'guard', masterId: hild });
  expect(table.groupOf(guard).as).toBe('owner');
  table.play('scene.switchRole', { id: hild, role: 'guard' });
  expect([table.groupOf(guard).as, table.groupOf(dogIds[0]).commander]).toEqual(['handler', null]);
});

test('one order a round, no retarget while engaged, and calling off', () => {
  const war = field('war', 'handler');
  war.order([]);
  expect(() => war.order()).toThrow('has had an order this round');
  war.table.play('fight.endRound');
  war.table.mark(war.hild, 'engaged');
  expect(() => war.table.play('order.callOff', { dogId: war.dogId })).toThrow('Hild is engaged');
  war.table.mark(war.hild, 'engaged', false);
  war.table.play('order.callOff', { dogId: war.dogId }, []);
  expect(war.table.fighter(war.dogId).target).toBeNull();

  const { table, dogId, order } = field('guard', 'handler');
  order([1, 2]);
  for (const face of [6, 5]) {
    table.play('fight.endRound');
    table.play('order.callOff', { dogId }, [face]);
    expect(!!table.fighter(dogId).target).toBe(face === 6);
  }
});

test('by house rule each dog rolls for itself', () => {
  const { table, dogIds, order } = field('guard', 'handler', { dogs: 2 });
  table.campaign.ruleset.house.dicePerDog = true;
  order([6, 1, 2]);
  expect(dogIds.map((id) => !!table.fighter(id).target)).toEqual([false, true]);
});

test('a fallen handler’s war dogs go loose, and he wins them back', () => {
  const { table, hild, dogId, orcs, order } = field('war', 'handler', { dogs: 3, foes: 6, hp: 200 });
  table.paste('4 porters: AC 10; HD 1; hp 200', 'party');
  const { fight } = table;
  expect(riskIfDropped(fight, fight.byId.get(hild))).toBeCloseTo(98 / 125, 12);
  table.play('creature.drop', { ids: [hild] });
  table.play('fight.round');
  expect(table.fight.teams[0].dogs.every(({ loose, target }) => loose && !target?.dog)).toBe(true);
  table.play('creature.heal', { ids: [hild], amount: 3 });
  order([2], { targetId: orcs.find((id) => table.fighter(id).hp) });
  expect(table.fighter(dogId).loose).toBe(false);
});

test('a war dog with no handler keeps a target that the GM gives it', () => {
  const { table, dogId, orcs } = field('war', 'owner', { foes: 30 });
  table.play('creature.aim', { ids: [dogId], targetId: orcs[6] });
  table.play('fight.attack', { id: dogId }, [1]);
  expect(table.said).toEqual(['Dog 1 misses Orc 7.']);
});

test('enemy dogs obey their own handler, and go loose without him', () => {
  const table = new Skirmish();
  table.joinPerson({ hp: 500 });
  const [maud, ...dogs] = table.paste('Maud: AC 5; HD 3\n3 war dogs: AC 6; HD 2+2; hp 90; Dmg 1');
  table.play('scene.editBand', { id: table.fighter(dogs[0]).bandId, commanderId: maud });
  table.play('fight.round');
  expect(dogs.map((id) => table.fighter(id).loose)).toEqual([false, false, true]);
  expect(table.said).toContain('Maud orders an attack on Hild. War dog 1 and War dog 2 obey.');
  table.play('creature.drop', { ids: [maud] });
  table.play('fight.round');
  expect(dogs.map((id) => table.fighter(id).loose)).toEqual([true, true, true]);
});
