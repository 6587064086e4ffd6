import * as z from 'zod';
import { difficultyText, rollCheck } from '../kennel/checks';
import { nerveTest, nerveWords, rollNerve } from '../kennel/nerve';
import { between, id, text } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { traitIds } from '../model/vocabulary';
import { command } from '../play/play';
import { rowOf } from '../play/state';
import { capitalised } from '../words';

const modifier = between(-20, 20).default(0);

export const checkCommands = {
  'dog.check': command({
    input: z.object({ id, trait: z.enum(traitIds), modifier, skill: text.optional() }),
    tableDice: true,
    run(play, { id, trait, modifier, skill }) {
      const dog = rowOf(play.campaign, 'dogs', id);
      const score = dog.traits[trait];
      const what = skill ?? capitalised(trait);
      const passed = rollCheck(play, { score, modifier }, `${dog.name}: ${what}`, 'players');
      const against = `${capitalised(trait)} ${score}${difficultyText(modifier)}`;
      play.log({
        text: `${dog.name} ${passed ? 'passes' : 'fails'} its ${what} check (${against}).`,
        rule: 'trait-check',
        ...onRecord(play.campaign, dog),
      });
      return { label: `${what} check for ${dog.name}`, audience: ifKnown(play.campaign, dog), passed };
    },
  }),

  'dog.nerve': command({
    input: z.object({
      id,
      trait: z.enum(['loyalty', 'aggressiveness']),
      masterPresent: z.boolean(),
      modifier,
    }),
    tableDice: true,
    run(play, { id, ...situation }) {
      const dog = rowOf(play.campaign, 'dogs', id);
      const outcome = rollNerve(play, nerveTest(dog, situation, play.campaign.ruleset), dog.name, 'players');
      play.log({
        text: `${dog.name} ${nerveWords[outcome]}.`,
        rule: 'nerve',
        ...onRecord(play.campaign, dog),
      });
      return { label: `Nerve check for ${dog.name}`, audience: ifKnown(play.campaign, dog), outcome };
    },
  }),
};
