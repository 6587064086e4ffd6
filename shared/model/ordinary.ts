import type { Attack, Figures, Special, StatBlock } from './stat-block';

export const attackOf = (damage: string | null, more: Partial<Attack> = {}): Attack => ({
  name: '',
  damage,
  missile: false,
  special: null,
  ...more,
});

export const specialOf = (name: string, more: Partial<Special> = {}): Special => ({
  name,
  save: 'death',
  modifier: 0,
  effect: '',
  damage: null,
  onPass: 'none',
  deadly: false,
  oneIn: 1,
  ...more,
});

/** An unarmoured person of level 0 with a club. */
export const ordinaryFigures = (): Figures => ({
  ac: 10,
  hitDice: null,
  class: null,
  level: 0,
  thac0: null,
  saves: null,
  move: 12,
  size: 'M',
  attacks: [attackOf('1d6')],
  morale: null,
  fearless: false,
  xp: null,
  immune: [],
  regains: 0,
  onHit: '',
});

export const statBlockOf = (name: string, more: Partial<StatBlock> = {}): StatBlock => ({
  ...ordinaryFigures(),
  name,
  role: null,
  notes: '',
  ...more,
});

/** The special attacks that a word in a stat block sets up. */
export const usualSpecials = {
  paralysis: specialOf('paralysis', { effect: 'Paralysed' }),
  poison: specialOf('poison', { deadly: true }),
  disease: specialOf('disease', { effect: 'Diseased' }),
  petrification: specialOf('petrification', { save: 'petrify', effect: 'Petrified' }),
  web: specialOf('web', { save: 'breath', effect: 'Webbed' }),
};
