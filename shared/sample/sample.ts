import * as z from 'zod';
import { command } from '../play/play';
import { sampleAmbush } from './ambush';
import { sampleKennel } from './kennel';
import { sampleTraining } from './training';
import { sampleWork } from './work';

export const SAMPLE_NAME = 'The Road to Harrowford';

/** Fills an empty campaign with one that shows every feature. */
export const fillSample = command({
  input: z.object({}),
  run(play) {
    const cast = sampleKennel(play);
    sampleTraining(play, cast);
    sampleAmbush(play, cast);
    sampleWork(play);
    return { label: 'Open the sample campaign', audience: 'players' };
  },
});
