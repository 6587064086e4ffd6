import { checkOdds, defaultRuleset, dogStats } from '@houndmaster/rules';
import { faces } from '@houndmaster/rules/dice/notation';
import { shownFigure, shownThac0 } from '@houndmaster/rules/kennel/armour';
import { nerveOdds, nerveTest } from '@houndmaster/rules/kennel/nerve';
import { slotsOf } from '@houndmaster/rules/kennel/skills';
import { priceOf } from '@houndmaster/rules/kennel/price';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { statSums } from '@houndmaster/rules/kennel/sums';
import { mayThinkItselfAlpha, suggestTemperament } from '@houndmaster/rules/kennel/temperament';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const traits = (intelligence, loyalty, aggressiveness, strength) => ({
  intelligence,
  loyalty,
  aggressiveness,
  strength,
});
const house = (rules) => ({ ...defaultRuleset, house: { ...defaultRuleset.house, ...rules } });
const stats = (table, id) => statsOf(table.dog(id), table.campaign.ruleset);

describe('rolling a dog', () => {
  test.each([
    [
      'war',
      'war',
      [4, 6, 9, 9, 5, 6],
      traits(4, 6, 10, 10),
      { ac: 4, maxHp: 16, thac0: 17, damage: '2d4+4' },
    ],
    [
      'mongrel',
      'guard',
      [1, 9, 1, 1, 1],
      traits(1, 9, 1, 1),
      { ac: 8, maxHp: 1, thac0: 20, damage: '1d6-2' },
    ],
    [
      'working',
      'sled',
      [8, 2, 8, 8, 8],
      traits(10, 2, 8, 9),
      { ac: 6, maxHp: 11, thac0: 18, damage: '1d4+2' },
    ],
  ])('%s type, %s role, dice %j', (type, role, dice, scores, figures) => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type, role }, dice);
    expect(table.dog(id).traits).toEqual(scores);
    expect(stats(table, id)).toMatchObject(figures);
    expect(table.entries[0].rolls.map(({ face }) => face)).toEqual(dice);
  });

  test('the published sheet of Ulfie (hurva.org)', () => {
    expect(dogStats({ role: 'none', ...traits(9, 8, 6, 7) })).toEqual({
      ac: 7,
      thac0: 19,
      move: 15,
      damage: '1d4',
    });
  });

  test.each([
    ['tracking', traits(6, 5, 5, 5), ['tracking'], 'bloodhound', [3, 7]],
    ['hunting', traits(5, 6, 5, 5), ['water-skills', 'retrieve'], 'hunting', [5, 7]],
    ['working', traits(7, 5, 5, 6), [], 'guard', [4, 7]],
    ['war', traits(5, 5, 6, 7), [], 'war', [6, 9]],
    ['companion', traits(5, 7, 5, 5), [], 'none', [2, 7]],
    ['mongrel', traits(5, 5, 5, 5), [], 'none', [2, 9]],
  ])('the %s type', (type, scores, inborn, role, [shortest, tallest]) => {
    const table = new Table();
    const dog = table.dog(table.roll('dog.create', { type, hp: 5 }, [5, 5, 5, 5]).id);
    expect(dog).toMatchObject({ traits: scores, role });
    expect(dog.skills.map(({ skillId }) => skillId)).toEqual(inborn);
    expect(slotsOf(dog).free).toBe(scores.intelligence);
    const { ids } = table.run('dog.buy', { count: 200, type, role, breed: '' });
    expect(new Set(ids.map((id) => table.dog(id).hands))).toEqual(new Set(faces(shortest, tallest)));
  });

  test('a known breed gives the type, and a typed score is final', () => {
    const table = new Table();
    const { id } = table.run('dog.create', { breed: 'collie', traits: traits(1, 2, 3, 10) });
    expect(table.dog(id)).toMatchObject({ type: 'working', traits: traits(1, 2, 3, 10) });
  });

  test('a new dog is complete', () => {
    const table = new Table();
    const dog = table.dog(table.run('dog.create', { role: 'hunting' }).id);
    expect(dog.type).toBe('hunting');
    for (const field of ['name', 'breed', 'description', 'temperament', 'quarry'])
      expect(dog[field]).not.toBe('');
  });
});

describe('statistics', () => {
  test.each([
    [
      'war',
      { size: 'M', ac: 6, hitDice: '2+2', move: 12, morale: 10, damage: '2d4', saves: [13, 15, 14, 16, 16] },
    ],
    [
      'guard',
      { size: 'M', ac: 7, hitDice: '1+1', move: 15, morale: 8, damage: '1d6', saves: [14, 16, 15, 17, 17] },
    ],
    ...['bloodhound', 'hunting', 'sled', 'none'].map((role) => [
      role,
      { size: 'S', ac: 7, hitDice: '1+1', move: 15, morale: 7, damage: '1d4' },
    ]),
  ])('of the %s role', (role, figures) => {
    const table = new Table();
    expect(stats(table, table.addDog({ role }))).toMatchObject({ thac0: 19, ...figures });
  });

  test.each([
    [10, 17, '1d4+4', 5, 8],
    [9, 18, '1d4+3', 6, 7],
    [8, 18, '1d4+2', 7, 6],
    [7, 19, '1d4+1', 7, 6],
    ...[6, 5, 4, 3].map((score) => [score, 19, '1d4', 7, 5]),
    [2, 20, '1d4-1', 7, 4],
    [1, 20, '1d4-2', 8, 4],
  ])('with Aggressiveness and Strength %i', (score, thac0, damage, ac, maxHp) => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type: 'mongrel' }, [5, 5, score, score, 4]);
    expect(stats(table, id)).toMatchObject({ thac0, damage, ac, maxHp });
  });

  test('house rules: damage from Strength, the 1st edition, ascending AC', () => {
    expect(dogStats({ role: 'war', ...traits(5, 5, 1, 9) }, house({ damageTrait: 'strength' })).damage).toBe(
      '2d4+3',
    );
    const thac0 = (role) => dogStats({ role, ...traits(5, 5, 5, 5) }, house({ edition: '1e' })).thac0;
    expect([thac0('guard'), thac0('war')]).toEqual([18, 16]);
    const ascending = house({ ascendingAc: true });
    expect([shownFigure(6, ascending), shownThac0(19, ascending)]).toEqual([14, '+1']);
  });

  test.each([
    ['hunting', 'mongrel', 0, 17],
    ['war', 'mongrel', 0, 20],
    ['guard', 'mongrel', 0, 25],
    ['sled', 'mongrel', 0, 17],
    ['war', 'war', 0, 40],
    ['none', 'companion', 30, 64],
  ])('a %s dog of the %s type with %i gp shipping costs %i gp', (role, type, shipping, price) => {
    expect(priceOf({ role, type, shipping }, defaultRuleset)).toBe(price);
  });

  test('each explains itself', () => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type: 'war' }, [4, 6, 9, 9, 5, 6]);
    expect(statSums(table.dog(id), defaultRuleset)).toMatchObject({
      ac: '6 for a war dog, -2 for Strength 10 = 4',
      thac0: '19 for a war dog, -2 for Aggressiveness 10 = 17',
      hp: '5 + 6 on d8, +2 for a war dog, +3 for Strength 10 = 16',
    });
  });

  test('an override holds until it is cleared, and a bad one changes nothing', () => {
    const table = new Table();
    const id = table.addDog();
    table.run('dog.override', { id, stat: 'ac', value: 2 });
    table.run('dog.override', { id, stat: 'damage', value: '2-8' });
    expect(() => table.run('dog.override', { id, stat: 'damage', value: 'lots' })).toThrow('not a dice roll');
    expect(stats(table, id)).toMatchObject({ ac: 2, damage: '2-8' });
    table.run('dog.override', { id, stat: 'ac', value: null });
    expect(stats(table, id).ac).toBe(7);
  });

  test.each(faces(1, 30))('a typed total of %i hp is kept', (hp) => {
    const table = new Table();
    expect(stats(table, table.addDog({ role: 'war', hp })).maxHp).toBe(hp);
  });
});

describe('changing a dog', () => {
  test('bonuses never stack', () => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type: 'war', hp: 9 }, [4, 6, 9, 9]);
    for (const type of ['working', 'hunting', 'war', 'mongrel']) table.run('dog.edit', { ids: [id], type });
    expect(table.dog(id)).toMatchObject({ traits: traits(4, 6, 9, 9), skills: [], breed: '' });
  });

  test('one trait is rerolled and the rest kept', () => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type: 'war', hp: 9 }, [4, 6, 9, 9]);
    table.roll('dog.rerollTrait', { id, trait: 'strength' }, [2]);
    expect(table.dog(id).traits).toEqual(traits(4, 6, 10, 4));
  });

  test('a second hit die is rolled once, and wounds stay', () => {
    const table = new Table();
    const { id } = table.roll('dog.create', { type: 'mongrel', role: 'guard' }, [5, 5, 5, 5, 6]);
    table.run('dog.setHp', { ids: [id], hp: 4 });
    table.run('dog.edit', { ids: [id], role: 'war' });
    const [first, second] = table.dog(id).hitDice;
    for (const role of ['guard', 'war']) table.run('dog.edit', { ids: [id], role });
    expect(first).toBe(6);
    expect(stats(table, id)).toMatchObject({ maxHp: 8 + second, hp: 5 + second });
  });

  test('known skills take slots while they last, and want their prerequisites', () => {
    const table = new Table();
    const ids = [table.addDog({ traits: { intelligence: 2 } })];
    expect(() => table.run('dog.addSkill', { ids, skillId: 'guard' })).toThrow('must know Stay before Guard');
    for (const skillId of ['stay', 'guard', 'stay', 'come']) table.run('dog.addSkill', { ids, skillId });
    expect(table.dog(ids[0]).skills.map(({ skillId, kind }) => `${skillId} ${kind}`)).toEqual([
      'stay initial',
      'guard acquired',
      'come initial',
    ]);
    table.run('dog.addSkill', { ids: [table.addDog({ role: 'war' })], skillId: 'protect' });
  });

  test('a dead dog stays in the campaign, with the day', () => {
    const table = new Table();
    const id = table.addDog({ name: 'Rex' });
    table.run('dog.setStatus', { ids: [id], status: 'dead' });
    expect(table.dog(id)).toMatchObject({ status: 'dead', statusDay: 0 });
    expect(table.entries).toMatchObject([{ text: 'Rex dies.', dogId: id }]);
  });

  test('a memory is private unless made public, and text has a limit', () => {
    const table = new Table();
    const id = table.addDog();
    table.run('memory.add', { ids: [id], text: 'The ford' });
    expect(table.dog(id).memories).toEqual([{ id: 2, day: 0, text: 'The ford', tags: [], public: false }]);
    table.run('memory.edit', { id, memoryId: 2, tags: ['water'], public: true });
    expect(table.dog(id).memories).toEqual([
      { id: 2, day: 0, text: 'The ford', tags: ['water'], public: true },
    ]);
    expect(() => table.run('dog.edit', { ids: [id], description: 'x'.repeat(10_001) })).toThrow(
      'at most 10,000 characters',
    );
  });
});

describe('temperament', () => {
  test.each([
    [traits(5, 5, 5, 5), 'Even-tempered'],
    [traits(8, 5, 5, 5), 'mischief'],
    [traits(5, 8, 5, 5), 'Faithful'],
    [traits(5, 3, 5, 5), 'not to be relied on'],
    [traits(5, 5, 8, 5), 'Tense'],
    [traits(5, 5, 3, 5), 'Trusting'],
    [traits(5, 5, 5, 8), 'Pushes'],
    [traits(5, 5, 5, 3), 'Shy'],
    [traits(5, 8, 8, 5), 'a menace to strangers'],
    [traits(5, 5, 3, 8), 'big, mild'],
  ])('%j suggests "%s"', (scores, words) => expect(suggestTemperament(scores)).toContain(words));

  test('the own-alpha hint', () => {
    expect([traits(10, 2, 8, 9), traits(7, 2, 8, 9), traits(10, 4, 8, 9)].map(mayThinkItselfAlpha)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('follows the traits until the GM has written his own', () => {
    const table = new Table();
    const id = table.addDog();
    table.run('dog.setTrait', { id, trait: 'strength', score: 2 });
    expect(table.dog(id).temperament).toContain('Shy');
    table.run('dog.edit', { ids: [id], temperament: 'Mine' });
    table.run('dog.setTrait', { id, trait: 'strength', score: 9 });
    expect(table.dog(id).temperament).toBe('Mine');
  });
});

describe('checks', () => {
  test.each([
    [7, 2, '5/12'],
    [10, -4, '11/12'],
    [2, 5, '1/12'],
  ])('on %i with %i the odds are %s, and the dice agree', (score, modifier, odds) => {
    expect(checkOdds({ score, modifier }).toFraction()).toBe(odds);
    const table = new Table();
    const id = table.addDog({ traits: { loyalty: score } });
    const passes = faces(1, 12).filter(
      (face) => table.roll('dog.check', { id, trait: 'loyalty', modifier }, [face]).passed,
    );
    expect(passes).toEqual(faces(1, parseInt(odds)));
  });

  const nerve = (skills, situation, ruleset = defaultRuleset) => {
    const table = new Table();
    const dog = table.dog(
      table.addDog({
        role: 'guard',
        traits: { loyalty: 7, aggressiveness: 9 },
        skills: skills.map((skillId) => ({ skillId })),
      }),
    );
    const odds = nerveOdds(nerveTest(dog, { trait: 'loyalty', masterPresent: true, ...situation }, ruleset));
    return [odds.holds, odds.stays, odds.bolts].map((chance) => chance.toFraction());
  };

  test('nerve at Loyalty 7', () => {
    expect(nerve(['resist-instinct'])).toEqual(['7/12', '35/144', '25/144']);
    expect(nerve([])).toEqual(['1/6', '35/72', '25/72']);
    expect(nerve([], { masterPresent: false })).toEqual(['1/6', '0', '5/6']);
    expect(nerve([], { trait: 'aggressiveness' })).toEqual(['3/4', '7/48', '5/48']);
    expect(nerve([], {}, house({ nerveRoll: '2d10' }))[0]).toBe('7/25');
    expect(nerve([], {}, house({ nerveRoll: '2d6' }))[0]).toBe('13/18');
  });

  test.each([
    [[2], true, 'holds'],
    [[3, 7], true, 'stays'],
    [[3, 8], true, 'bolts'],
    [[3], false, 'bolts'],
  ])('nerve dice %j, master there: %s, %s', (dice, masterPresent, outcome) => {
    const table = new Table();
    const id = table.addDog({ traits: { loyalty: 7 } });
    expect(table.roll('dog.nerve', { id, trait: 'loyalty', masterPresent }, dice).outcome).toBe(outcome);
  });
});
