import { type Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { editAll, type Play } from '../play/play';
import { refuse } from '../refusal';

/** Those of the dogs that are in play, ready to be changed. */
export function editActiveDogs(play: Play, ids: readonly Id[]): Dog[] {
  const chosen = editAll(play, 'dogs', ids);
  const dogs = chosen.filter(({ status }) => status === 'active');
  return dogs.length
    ? dogs
    : refuse(chosen.length > 1 ? 'None of those dogs is in play.' : 'That dog is not in play.');
}

export const activeDogs = ({ dogs }: Pick<Campaign, 'dogs'>): Dog[] =>
  [...dogs.values()].filter(({ status }) => status === 'active');
