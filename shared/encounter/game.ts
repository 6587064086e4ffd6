import { hasGame, type Role } from '../model/vocabulary';
import { folded } from '../words';
import { singular } from './band-names';
import type { Fighter } from './fight';
import type { OrderGroup } from './order-groups';

const singularWords = (text: string) => ` ${(folded(text).match(/\p{L}+/gu) ?? []).map(singular).join(' ')} `;

/** Whether a name holds a dog's quarry, singular or plural. */
export const isItsGame = ({ role, quarry }: { role: Role; quarry: string }, name: string): boolean =>
  hasGame(role) && /\p{L}/u.test(quarry) && singularWords(name).includes(singularWords(quarry));

export function isTheirGame({ team, dogs }: OrderGroup, target: Fighter | null): boolean {
  return !!target && isItsGame({ role: team.role, quarry: dogs[0].dog.quarry }, target.name);
}
