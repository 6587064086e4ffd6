import * as z from 'zod';
import { id } from '../model/fields';
import { command } from '../play/play';
import { count } from '../words';

export const cardCommands = {
  /** It is given the fingerprints of the cards that were printed, since a dog may change during a long job. */
  'cards.markPrinted': command({
    input: z.object({ prints: z.array(z.tuple([id, z.int()])) }),
    run(play, { prints }) {
      for (const [dogId, printed] of prints) {
        const dog = play.campaign.dogs.get(dogId);
        if (dog && dog.printed !== printed) play.edit('dogs', dogId).printed = printed;
      }
      return { label: `Mark ${count(prints.length, 'card')} as printed`, audience: 'players' };
    },
  }),
};
