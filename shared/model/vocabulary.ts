export const roleIds = ['war', 'guard', 'bloodhound', 'hunting', 'sled', 'none'] as const;
export type Role = (typeof roleIds)[number];

/** The roles that a person can handle. */
export const handledRoles = ['war', 'guard', 'bloodhound', 'hunting', 'sled'] as const;
export type HandledRole = (typeof handledRoles)[number];

export const roleNames: Record<Role, string> = {
  war: 'war dog',
  guard: 'guard dog',
  bloodhound: 'bloodhound',
  hunting: 'hunting dog',
  sled: 'sled dog',
  none: 'no role',
};

/** "war-dog handler" */
export const handlerTitle = (role: Role): string => `${roleNames[role].replace(' ', '-')} handler`;

export const typeIds = ['tracking', 'hunting', 'working', 'war', 'companion', 'mongrel'] as const;
export type DogType = (typeof typeIds)[number];

export const traitIds = ['intelligence', 'loyalty', 'aggressiveness', 'strength'] as const;
export type Trait = (typeof traitIds)[number];
export type Traits = Record<Trait, number>;

export const traitsFrom = (value: (trait: Trait) => number): Traits => ({
  intelligence: value('intelligence'),
  loyalty: value('loyalty'),
  aggressiveness: value('aggressiveness'),
  strength: value('strength'),
});

export const complexityIds = ['basic', 'intermediate', 'advanced', 'complex'] as const;
export type Complexity = (typeof complexityIds)[number];

export const standingIds = ['pack', 'friend', 'stranger'] as const;
export type Standing = (typeof standingIds)[number] | 'alpha';

export const dutyIds = ['none', 'alarm', 'guard', 'protect'] as const;
export const dogStatuses = ['active', 'dead', 'deserted', 'sold'] as const;

export const schoolingIds = ['green', 'trained', 'veteran'] as const;
export type Schooling = (typeof schoolingIds)[number];

export const MOST_GEAR = 20;

export const settlementIds = ['village', 'town', 'city'] as const;
export type Settlement = (typeof settlementIds)[number];

export const paces = ['downtime', 'travel', 'march', 'rest'] as const;
export type Pace = (typeof paces)[number];

export const mannerIds = ['friendly', 'indifferent', 'threatening', 'hostile'] as const;
export const reactionIds = [
  'flight',
  'friendly',
  'indifferent',
  'cautious',
  'threatening',
  'hostile',
] as const;

export const tableNames = ['dogs', 'people', 'teams', 'places', 'scenes', 'notes', 'markets'] as const;
export const partNames = ['info', 'counters', 'ruleset', 'calendar'] as const;

export const hasGame = (role: Role): boolean => role === 'hunting' || role === 'sled';

export const sexIds = ['female', 'male'] as const;
export type Sex = (typeof sexIds)[number];

/** In the order that they are lived. */
export const stageIds = ['pup', 'young', 'adult', 'old'] as const;
export type Stage = (typeof stageIds)[number];

/** A dog's years are the same in any calendar. */
export const YEAR_DAYS = 365;
export const OLDEST_DAYS = 100 * YEAR_DAYS;
export const WILDEST = 3;

/** A pedigree has this many places. The dam is in place 0 and the sire in 1, and those of place n are in 2n+2 and 2n+3. */
export const PEDIGREE_PLACES = 14;
