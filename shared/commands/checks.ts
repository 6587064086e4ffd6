import * as z from 'zod';
import { difficultyText, rollCheck } from '../kennel/checks';
import { nerveTest, nerveWords, rollNerve } from '../kennel/nerve';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { between, id, text, type Id } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { traitIds } from '../model/vocabulary';
import { command } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { capitalised } from '../words';
import { scoreInCheck } from '../kennel/age';

const modifier = between(-20, 20).default(0);

function livingDog(campaign: Campaign, id: Id): Dog {
  const dog = rowOf(campaign, 'dogs', id);
  return dog.status === 'dead' ? refuse(`${dog.name} is dead.`) : dog;
}

export const checkCommands = {
  'dog.check': command({
    input: z.object({ id, trait: z.enum(traitIds), modifier, skill: text.optional() }),
    tableDice: true,
    run(play, { id, trait, modifier: given, skill }) {
      const dog = livingDog(play.campaign, id);
      const score = dog.traits[trait];
      const modifier = given + score - scoreInCheck(dog, trait, play.campaign.ruleset);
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
      const dog = livingDog(play.campaign, id);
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
