import type { Dog } from '../model/dog';
import { onRecord } from '../model/known';
import { traitIds } from '../model/vocabulary';
import type { Play } from '../play/play';
import { kindWords } from './breeds';
import { settleWithMaster } from './relations';
import { rollDog, type DogSpec } from './roll-dog';

/** `arrives` follows its name in the journal. */
export function createDog(play: Play, spec: DogSpec, arrives = 'joins the kennel'): Dog {
  const dog = play.add('dogs', (id) => rollDog(play, spec, id));
  if (!dog.bought) settleWithMaster(play, dog);
  const scores = traitIds.map((trait) => dog.traits[trait]).join('/');
  play.log({
    text: `${dog.name} ${arrives}. ${kindWords(dog)}, with traits ${scores}.`,
    rule: 'traits',
    ...onRecord(play.campaign, dog),
  });
  return dog;
}
