export const workKinds = ['trail', 'chase', 'hunt', 'sled'] as const;
export type WorkKind = (typeof workKinds)[number];

export const sceneKinds = ['fight', ...workKinds] as const;
export type SceneKind = (typeof sceneKinds)[number];

export const sceneKindNames: Record<SceneKind, string> = {
  fight: 'fight',
  trail: 'trail',
  chase: 'chase',
  hunt: 'hunt',
  sled: 'sled journey',
};

export const groundIds = ['plain', 'damp', 'rock', 'town', 'water'] as const;
export type Ground = (typeof groundIds)[number];

export const groundNames: Record<Ground, string> = {
  plain: 'open ground',
  damp: 'damp or brush',
  rock: 'rock or road',
  town: 'a town',
  water: 'running water',
};

export const snowIds = ['packed', 'soft', 'broken'] as const;
export type Snow = (typeof snowIds)[number];

export const snowNames: Record<Snow, string> = {
  packed: 'packed snow',
  soft: 'soft snow',
  broken: 'broken ice',
};

export const plentyIds = ['plentiful', 'usual', 'scarce'] as const;

/** `shot` waits for the GM's word on a flushed bird, and `bay` for the fight. */
export const huntSteps = ['find', 'send', 'chase', 'shot', 'bay'] as const;

/** A trail that is followed to its end too slowly is `late`. */
export const outcomeIds = ['found', 'late', 'lost', 'caught', 'escaped', 'arrived', 'ended'] as const;
export type Outcome = (typeof outcomeIds)[number];

export const MOST_LEGS = 20;
export const MOST_QUARRIES = 12;
