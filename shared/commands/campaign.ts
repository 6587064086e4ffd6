import * as z from 'zod';
import { name } from '../model/fields';
import { command } from '../play/play';

export const campaignCommands = {
  'campaign.rename': command({
    input: z.object({ name }),
    run(play, { name }) {
      play.editPart('info').name = name;
      return { label: 'Rename the campaign', audience: 'players' };
    },
  }),
};
