import { classIds, moraleDiceIds, sizeIds } from '@houndmaster/rules/model/figure-vocabulary';
import { attackOf, specialOf, usualSpecials } from '@houndmaster/rules/model/ordinary';

const anySpecial = (random) =>
  random.oneOf([
    null,
    null,
    ...Object.values(usualSpecials),
    specialOf('a charm', { save: 'spell', effect: 'Charmed', oneIn: 2 }),
    specialOf('fire', { save: 'breath', damage: '1d6', onPass: 'half' }),
    specialOf('a bite that holds', { save: null, effect: 'Drained of blood' }),
  ]);

export const anyFigures = (random) => ({
  ac: random.between(-2, 10),
  hitDice: random.oneOf(['1d4', '1d8-1', '2d8+2', '5d8']),
  class: random.oneOf([null, ...classIds]),
  level: random.between(0, 9),
  thac0: random.oneOf([null, 12, 19]),
  saves: random.oneOf([null, [9, 10, 11, 12, 13]]),
  move: random.between(3, 18),
  size: random.oneOf(sizeIds),
  attacks: random.listOf(3, () =>
    attackOf(random.oneIn(8) ? null : random.dice(), {
      missile: random.oneIn(3),
      special: anySpecial(random),
    }),
  ),
  morale: random.oneOf([null, { score: random.between(2, 12), dice: random.oneOf(moraleDiceIds) }]),
  fearless: random.oneIn(6),
  xp: random.oneOf([null, 120]),
  immune: random.noneOrSomeOf(['Magic sleep', 'poison']),
  regains: random.oneOf([0, 0, 3]),
  onHit: random.oneOf(['', 'Hugs']),
});
