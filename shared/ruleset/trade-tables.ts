import type { Gear } from '../model/gear';
import type { TradeTables } from '../model/trade-tables';

export const gearNamed = (name: string, more: Partial<Gear> = {}): Gear => ({
  name,
  price: 0,
  armour: 0,
  toHit: 0,
  damage: 0,
  saves: 0,
  move: 0,
  barding: false,
  noBite: false,
  ...more,
});

const skillIds = (ids: string) => ids.split(' ');

export const defaultTradeTables: TradeTables = {
  schooling: {
    lists: {
      war: skillIds('come resist-instinct heel stay hold protect hand-signals silence'),
      guard: skillIds('stay alarm guard come resist-instinct silence protect heel'),
      bloodhound: skillIds('tracking come heel silence detect-scent resist-instinct stay hand-signals'),
      hunting: skillIds('come retrieve water-skills stay tracking hand-signals silence resist-instinct'),
      sled: skillIds('haul come stay resist-instinct heel hand-signals water-skills alarm'),
      none: skillIds('come heel house-skills stay alarm speak resist-instinct attack protect'),
    },
    veteranSkills: 2,
    goldPerSlot: 5,
    goldPerAcquired: 20,
  },
  gear: {
    items: [
      gearNamed('Leather barding', { price: 25, armour: 1, barding: true }),
      gearNamed('Mail barding', { price: 75, armour: 2, move: -3, barding: true }),
      gearNamed('Muzzle', { price: 1, noBite: true }),
      gearNamed('Harness', { price: 2 }),
      gearNamed('Packs', { price: 3 }),
    ],
    warCoat: 1,
  },
  market: {
    stock: { village: '1d4+1', town: '2d4+2', city: '3d6+4' },
    leastMultiple: 2,
    mostMultiple: 10,
    flawOneIn: 6,
  },
};
