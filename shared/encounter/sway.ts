import type { Effect } from '../model/effect';
import { conditionIds, swayIds } from '../model/figure-vocabulary';

/** What all of a creature's effects come to. */
export type Sway = Record<(typeof swayIds)[number], number> & Record<(typeof conditionIds)[number], boolean>;

const NO_SWAY = Object.fromEntries([
  ...swayIds.map((id) => [id, 0]),
  ...conditionIds.map((id) => [id, false]),
]) as Sway;

/** Written out, since a forecast does this for every effect that lands or ends. The type keeps it whole. */
const withEffect = (sway: Sway, effect: Effect): Sway => ({
  toHit: sway.toHit + (effect.toHit ?? 0),
  damage: sway.damage + (effect.damage ?? 0),
  ac: sway.ac + (effect.ac ?? 0),
  saves: sway.saves + (effect.saves ?? 0),
  morale: sway.morale + (effect.morale ?? 0),
  move: sway.move + (effect.move ?? 0),
  cannotAct: sway.cannotAct || !!effect.cannotAct,
  helpless: sway.helpless || !!effect.helpless,
  endsOnDamage: sway.endsOnDamage || !!effect.endsOnDamage,
  changesSide: sway.changesSide || !!effect.changesSide,
  noHealing: sway.noHealing || !!effect.noHealing,
  unseen: sway.unseen || !!effect.unseen,
});

const AT_EASE = withEffect(NO_SWAY, {} as Effect);

export const swayOf = (effects: readonly Effect[]): Sway => effects.reduce(withEffect, AT_EASE);
