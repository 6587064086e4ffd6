import type { LifeTables } from '../model/life';

export const defaultLifeTables: LifeTables = {
  life: {
    youngMonths: 6,
    adultMonths: 18,
    oldYears: 8,
    warOldYears: 7,
    span: '1d4+2',
    youngNerve: 1,
    oldMove: 3,
    oldStrength: 1,
    litter: '1d6+2',
    gestationDays: 63,
  },
  keep: { feed: { T: 1, S: 1, M: 2, L: 6, H: 18, G: 54 }, wages: 5 },
};
