import type { Effect } from '../model/effect';
import { conditionIds, swayIds } from '../model/figure-vocabulary';

/** What all of a creature's effects come to. */
export type Sway = Record<(typeof swayIds)[number], number> & Record<(typeof conditionIds)[number], boolean>;

const NO_SWAY = Object.fromEntries([
  ...swayIds.map((id) => [id, 0]),
  ...conditionIds.map((id) => [id, false]),
]) as Sway;

export function swayOf(effects: readonly Effect[]): Sway {
  if (!effects.length) return NO_SWAY;
  const sway = { ...NO_SWAY };
  for (const effect of effects) {
    for (const id of swayIds) sway[id] += effect[id] ?? 0;
    for (const id of conditionIds) sway[id] ||= !!effect[id];
  }
  return sway;
}
