import { commands } from '@houndmaster/rules/commands/registry';
import { copyOf } from '@houndmaster/rules/play/state';
import { campaignInputs } from './campaign';
import { dogInputs } from './dogs';
import { encounterInputs } from './encounter';
import { lifeInputs } from './life';
import { peopleInputs } from './people';
import { NothingToChoose } from './random';
import { tradeInputs } from './trade';
import { trainingInputs } from './training';
import { workInputs } from './work';

/** For each command, `(campaign, random) => input`. A maker reads only that campaign, and changes nothing. */
export const inputMakers = {
  ...campaignInputs,
  ...dogInputs,
  ...peopleInputs,
  ...tradeInputs,
  ...trainingInputs,
  ...encounterInputs,
  ...workInputs,
  ...lifeInputs,
};

const USUAL_WEIGHT = 2;

const weights = {
  // These would empty the campaign.
  'dog.remove': 1,
  'person.remove': 1,
  'scene.remove': 1,
  'clock.stop': 1,
  'market.remove': 1,
  // These lead to the states that others need.
  'time.advance': 12,
  'lesson.plan': 5,
  'bond.adopt': 8,
  'person.die': 4,
  'person.add': 4,
  'scene.enlist': 4,
  // These are seldom possible.
  'bond.chooseMaster': 20,
  'creature.waive': 10,
  'creature.drop': 4,
  'save.call': 5,
  'creature.bind': 20,
  'save.answer': 10,
  'save.verdict': 10,
  'order.handOver': 20,
  'scene.reset': 4,
  'person.raise': 10,
  'order.all': 5,
  'work.fight': 10,
  'work.setTactics': 5,
  'lesson.retry': 6,
  'bond.confirm': 6,
};

const deck = Object.keys(commands).flatMap((name) => Array(weights[name] ?? USUAL_WEIGHT).fill(name));

/** A command with valid input that is likely to succeed. The input shares no object with the campaign. */
export function randomMove(campaign, random) {
  for (;;) {
    const name = random.oneOf(deck);
    if (!inputMakers[name]) throw new Error(`${name} has no input maker.`);
    try {
      const input = copyOf(inputMakers[name](campaign, random));
      const { error } = commands[name].input.safeParse(input);
      if (error) throw new Error(`The maker for ${name} gave invalid input: ${error.message}`);
      return { name, input };
    } catch (error) {
      if (!(error instanceof NothingToChoose)) throw error;
    }
  }
}
