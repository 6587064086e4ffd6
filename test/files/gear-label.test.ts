import { gearLabel, gearOfLabel } from '@houndmaster/rules/exchange/gear-label';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { gearNamed } from '@houndmaster/rules/ruleset/trade-tables';
import { expect, test } from 'vitest';

test.each([
  [defaultRuleset.gear.items[0], 'Leather barding'],
  [{ ...defaultRuleset.gear.items[0], armour: 3 }, 'Leather barding (barding, AC 3 better, 25 gp)'],
  [gearNamed('Bell (brass)'), 'Bell (brass) (0 gp)'],
  [
    {
      ...gearNamed('Cursed collar'),
      armour: -1,
      toHit: -2,
      damage: 1,
      saves: 2,
      move: -3,
      noBite: true,
      price: 1200,
    },
    'Cursed collar (AC 1 worse, -2 to hit, +1 damage, +2 to saves, move 3 less, no bite, 1200 gp)',
  ],
])('gear comes back whole from its label in a roster: %#', (item, label) => {
  expect(gearLabel(item, defaultRuleset)).toBe(label);
  expect(gearOfLabel(label, defaultRuleset)).toEqual(item);
});

test('brackets that hold no figures are part of a name', () => {
  expect(gearOfLabel('Bell (brass)', defaultRuleset)).toBeUndefined();
});
