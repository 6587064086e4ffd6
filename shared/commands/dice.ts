import * as z from 'zod';
import { playersIf } from '../audience';
import { formatDice, parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { name } from '../model/fields';
import { command } from '../play/play';

export const diceCommands = {
  /** A roll that no rule asked for. It is the GM's secret unless it is `open`. */
  'dice.roll': command({
    input: z.object({ dice: name, open: z.boolean().default(false) }),
    tableDice: true,
    run(play, { dice: typed, open }) {
      const dice = parseDice(typed);
      const written = formatDice(dice);
      const total = rollDice(play, dice, `The GM: ${written}`);
      const audience = playersIf(open);
      play.log({ text: `The GM rolls ${written} and gets ${total}.`, audience });
      return { label: `Roll ${written} = ${total}`, audience, total };
    },
  }),
};
