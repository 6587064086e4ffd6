import { onRecord } from '../model/known';
import { type Play } from '../play/play';
import { type Dog } from '../model/dog';
import { restage } from './age';

const statusWords = { active: 'is back in play', dead: 'dies', deserted: 'deserts', sold: 'is sold' };

/** For a dog that is being edited. */
export function setStatus(play: Play, dog: Dog, status: Dog['status']): void {
  if (dog.status === status) return;
  Object.assign(dog, { status, statusDay: play.campaign.info.day, deserting: false });
  restage(dog, play.campaign);
  // A litter that fell due while she was out of play is lost.
  if (dog.litter && dog.litter.due <= dog.statusDay) delete dog.litter;
  play.log({ text: `${dog.name} ${statusWords[status]}.`, ...onRecord(play.campaign, dog) });
}
