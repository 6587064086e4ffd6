import { humanoidNames, stockFoes } from '@houndmaster/rules/foes/stock';
import { statBlockSchema } from '@houndmaster/rules/model/stat-block';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
import { expect, test } from 'vitest';

const derived = stockFoes.map((foe) => ({
  foe,
  plain: derivedFigures({ ...foe, thac0: null, xp: null }, defaultRuleset),
}));

test('the stock foes are sound, and name only effects that the rules have', () => {
  const effects = defaultRuleset.effects.map(({ name }) => name);
  expect(stockFoes).toHaveLength(38);
  for (const foe of stockFoes) {
    expect(statBlockSchema.parse(foe)).toEqual(foe);
    expect(effects).toEqual(
      expect.arrayContaining([...foe.immune, ...foe.attacks.flatMap(({ special }) => special?.effect || [])]),
    );
  }
  expect(stockFoes.map(({ name }) => name)).toEqual(expect.arrayContaining(humanoidNames));
});

test('THAC0 follows from hit dice, but for two foes', () => {
  expect(derived.filter(({ foe, plain }) => foe.thac0 !== plain.thac0).map(({ foe }) => foe.name)).toEqual([
    'Wolf',
    'Stirge',
  ]);
});

test('none is worth less XP than its hit dice give', () => {
  expect(derived.filter(({ foe, plain }) => (foe.xp ?? 0) < plain.xp).map(({ foe }) => foe.name)).toEqual([]);
});
