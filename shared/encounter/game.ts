import { hasGame } from '../model/vocabulary';
import { folded } from '../words';
import { singular } from './band-names';
import type { Fighter } from './fight';
import type { OrderGroup } from './order-groups';

const singularWords = (text: string) => ` ${(folded(text).match(/\p{L}+/gu) ?? []).map(singular).join(' ')} `;

/** Whether a target's name holds the dogs' quarry, singular or plural. */
export function isTheirGame({ team, dogs }: OrderGroup, target: Fighter | null): boolean {
  const { quarry } = dogs[0].dog;
  return (
    hasGame(team.role) &&
    !!target &&
    /\p{L}/u.test(quarry) &&
    singularWords(target.name).includes(singularWords(quarry))
  );
}
