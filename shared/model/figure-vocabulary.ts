export const saveIds = ['death', 'wand', 'petrify', 'breath', 'spell'] as const;
export type SaveId = (typeof saveIds)[number];

export const groupIds = ['warrior', 'priest', 'rogue', 'wizard'] as const;
export type ClassGroup = (typeof groupIds)[number];

// prettier-ignore
export const classGroups = {
  fighter: 'warrior', paladin: 'warrior', ranger: 'warrior',
  cleric: 'priest', druid: 'priest', monk: 'priest',
  thief: 'rogue', assassin: 'rogue', bard: 'rogue',
  mage: 'wizard', illusionist: 'wizard',
} as const satisfies Record<string, ClassGroup>;
export type ClassId = keyof typeof classGroups;
export const classIds = Object.keys(classGroups) as ClassId[];

/** The level at which each row of a group's saving throws begins. */
export const saveLevels: Record<ClassGroup, number[]> = {
  warrior: [0, 1, 3, 5, 7, 9, 11, 13, 15, 17],
  priest: [1, 4, 7, 10, 13, 16, 19],
  rogue: [1, 5, 9, 13, 17, 21],
  wizard: [1, 6, 11, 16, 21],
};

/** The hit dice at which each row of a monster table begins. "0" stands for anything under 1-1. */
// prettier-ignore
export const monsterSteps = {
  thac0: ['0', '1', '3', '5', '7', '9', '11', '13', '15'],
  firstEditionThac0: ['0', '1', '1+1', '2', '4', '6', '8', '10', '12', '14', '16'],
  xp: ['0', '1-1', '1+1', '2+1', '3+1', '4+1', '5+1', '6+1', '7+1', '8+1', '9+1', '11', '13'],
};

export const sizeIds = ['T', 'S', 'M', 'L', 'H', 'G'] as const;
export type Size = (typeof sizeIds)[number];
export const sizeNames: Record<Size, string> = {
  T: 'tiny',
  S: 'small',
  M: 'medium',
  L: 'large',
  H: 'huge',
  G: 'gargantuan',
};

export const rangeIds = ['short', 'medium', 'long'] as const;
export type Range = (typeof rangeIds)[number];

export const moraleDiceIds = ['2d10', '2d6', '1d100'] as const;
export type MoraleDice = (typeof moraleDiceIds)[number];

export const MOST_ATTACKS = 20;
export const MOST_LEVELS = 40;

/** What an effect may add to a figure. As everywhere in storage, a low AC is good. */
export const swayIds = ['toHit', 'damage', 'ac', 'saves', 'morale', 'move'] as const;
export const conditionIds = [
  'cannotAct',
  'helpless',
  'endsOnDamage',
  'changesSide',
  'noHealing',
  'unseen',
] as const;
