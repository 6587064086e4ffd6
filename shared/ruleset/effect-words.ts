import type { Preset, Workings } from '../model/effect';
import { conditionIds, swayIds } from '../model/figure-vocabulary';
import { signed } from '../words';

export const swayNames = {
  toHit: 'to hit',
  damage: 'damage',
  ac: 'AC',
  saves: 'saves',
  morale: 'morale',
  move: 'move',
};

export const conditionNames = {
  cannotAct: 'cannot act',
  helpless: 'helpless',
  endsOnDamage: 'ends on damage',
  changesSide: 'changes side',
  noHealing: 'no natural healing',
  unseen: 'secret from the players',
};

/** "+1 to hit, +1 morale" */
export function workingsText(workings: Workings): string {
  const { eachRound, heals } = workings;
  const sway = (id: (typeof swayIds)[number], amount = workings[id]) =>
    !amount
      ? []
      : id === 'ac'
        ? `AC ${Math.abs(amount)} ${amount > 0 ? 'worse' : 'better'}`
        : `${signed(amount)} ${swayNames[id]}`;
  return [
    ...swayIds.flatMap((id) => sway(id)),
    ...(eachRound ? [`${eachRound} ${heals ? 'healing' : 'damage'} a round`] : []),
    ...conditionIds.filter((id) => workings[id]).map((id) => conditionNames[id]),
  ].join(', ');
}

/** "1d6+2 rounds", "5 rounds a level" or "until removed" */
export function lastsText({ lasts, unit, perLevel }: Preset): string {
  if (lasts === null) return unit === 'days' ? 'until removed, beyond the fight' : 'until removed';
  return `${lasts} ${lasts === '1' ? unit.slice(0, -1) : unit}${perLevel ? ' a level' : ''}`;
}
