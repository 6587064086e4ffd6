export const sideIds = ['party', 'foes', 'bystanders'] as const;
export type Side = (typeof sideIds)[number];

export const armyIds = ['party', 'foes'] as const;
/** A side that takes turns. */
export type Army = (typeof armyIds)[number];

export const sideNames: Record<Side, string> = {
  party: 'the party',
  foes: 'the foes',
  bystanders: 'the bystanders',
};

export const otherArmy = (side: Side): Army => (side === 'party' ? 'foes' : 'party');

/**
 * The states that the GM sets by hand. `pins` is a dog told to use Hold in place of its bite, and a `hidden`
 * creature is one that the players have not seen.
 */
export const stateIds = ['asleep', 'engaged', 'distant', 'fled', 'pins', 'hidden', 'leader'] as const;
export type State = (typeof stateIds)[number];

export const markIds = [
  ...stateIds,
  /** Trading blows, which engages it without the GM's saying so. Dogs give no orders, so it is not kept for them. */
  'melee',
  'acted',
  'ordered',
  /** A dog that has joined the fight, so that a war dog's next order is a retarget. */
  'entered',
  'loose',
  /** A dog that lost its nerve but stayed near. */
  'balked',
  /** Felled on tied initiative before it had struck. */
  'lastBlow',
  /** A shooter whose target the app chose, for this round only. */
  'picked',
  /** Its band's morale check is due. */
  'shaken',
  /** Its band has failed that check, and the GM has yet to say what it does. */
  'broken',
  /** Out of the fight as one that has fled is, but still there. */
  'surrendered',
  /** It has been at 0 hp in this fight, though it may be up again. */
  'fell',
] as const;
export type Mark = (typeof markIds)[number];

export const nerveCauses = ['wounds', 'master', 'team'] as const;
export type NerveCause = (typeof nerveCauses)[number];

export const nerveCauseWords: Record<NerveCause, string> = {
  wounds: 'at half hp',
  master: 'master has fallen',
  team: 'half the team is down',
};

/** Stands in for the traits of a dog that is known only by its stat line. */
export const ORDINARY_SCORE = 5;
