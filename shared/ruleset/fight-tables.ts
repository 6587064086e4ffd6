import type { FightTables } from '../model/fight-tables';

const helpless = { cannotAct: true, helpless: true };
const untilRemoved = { lasts: null, unit: 'rounds' } as const;
const untilCured = { lasts: null, unit: 'days' } as const;

// prettier-ignore
export const defaultFightTables: FightTables = {
  classes: {
    warrior: { by: 1, every: 1, saves: [
      [16, 18, 17, 20, 19], [14, 16, 15, 17, 17], [13, 15, 14, 16, 16], [11, 13, 12, 13, 14], [10, 12, 11, 12, 13],
      [8, 10, 9, 9, 11], [7, 9, 8, 8, 10], [5, 7, 6, 5, 8], [4, 6, 5, 4, 7], [3, 5, 4, 4, 6],
    ] },
    priest: { by: 2, every: 3, saves: [
      [10, 14, 13, 16, 15], [9, 13, 12, 15, 14], [7, 11, 10, 13, 12], [6, 10, 9, 12, 11], [5, 9, 8, 11, 10],
      [4, 8, 7, 10, 9], [2, 6, 5, 8, 7],
    ] },
    rogue: { by: 1, every: 2, saves: [
      [13, 14, 12, 16, 15], [12, 12, 11, 15, 13], [11, 10, 10, 14, 11], [10, 8, 9, 13, 9], [9, 6, 8, 12, 7],
      [8, 4, 7, 11, 5],
    ] },
    wizard: { by: 1, every: 3, saves: [
      [14, 11, 13, 15, 12], [13, 9, 11, 13, 10], [11, 7, 9, 11, 8], [10, 5, 7, 9, 6], [8, 3, 5, 7, 4],
    ] },
  },
  monsters: {
    thac0: [20, 19, 17, 15, 13, 11, 9, 7, 5],
    firstEditionThac0: [20, 19, 18, 16, 15, 13, 12, 10, 9, 8, 7],
    xp: [7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 3000],
  },
  morale: { ordinary: 10, quarterLost: -2, halfLost: -4, leaderDown: -4, outnumbered: -4, outnumbering: 2 },
  missiles: { range: { short: 0, medium: -2, long: -5 }, halves: { T: 1, S: 1, M: 2, L: 4, H: 8, G: 12 } },
  effects: [
    { name: 'Blessed', toHit: 1, morale: 1, lasts: '6', unit: 'rounds' },
    {
      name: 'Magic sleep', ...helpless, endsOnDamage: true, lasts: '5', unit: 'rounds', perLevel: true,
      affects: { dice: '2d4', immuneFrom: '4d8+3' },
    },
    { name: 'Paralysed', ...helpless, lasts: '1d6+2', unit: 'rounds' },
    { name: 'Held', ...helpless, lasts: '2', unit: 'rounds', perLevel: true },
    { name: 'Stunned', ac: 4, cannotAct: true, lasts: '1', unit: 'rounds' },
    { name: 'Prone', ac: 4, ...untilRemoved },
    { name: 'Webbed', cannotAct: true, ...untilRemoved },
    { name: 'Entangled', cannotAct: true, ...untilRemoved },
    { name: 'Charmed', changesSide: true, ...untilRemoved },
    { name: 'Drained of blood', eachRound: '1d4', ...untilRemoved },
    { name: 'Diseased', noHealing: true, ...untilCured },
    { name: 'Petrified', cannotAct: true, noHealing: true, ...untilCured },
  ],
};
