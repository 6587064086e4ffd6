import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { editAll, type Play } from '../play/play';
import { refuse } from '../refusal';
import { reportOf } from './happenings';
import { settle } from './settle';

/** Those of the dogs that are in play, ready to be changed. */
export function editActiveDogs(play: Play, ids: readonly Id[]): Dog[] {
  const chosen = editAll(play, 'dogs', ids);
  const dogs = chosen.filter(({ status }) => status === 'active');
  return dogs.length
    ? dogs
    : refuse(chosen.length > 1 ? 'None of those dogs is in play.' : 'That dog is not in play.');
}

/** Settles a dog that is being edited, and journals the lessons that start. */
export function settleToday(play: Play, dog: Dog): void {
  const { campaign } = play;
  if (dog.status !== 'active') return;
  for (const lesson of play.byApp(() => settle(play, campaign, dog)))
    play.log(reportOf(campaign, { kind: 'started', day: campaign.info.day, dog, lesson }));
}
