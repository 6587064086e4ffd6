import { saveCommands } from './saves';
import { effectCommands } from './effects';
import { courageCommands } from './courage';
import { teamCommands } from './teams';
import { sceneCommands } from './scenes';
import { relationCommands } from './relations';
import { recordCommands } from './records';
import { purchaseCommands } from './purchases';
import { personCommands } from './people';
import { orderCommands } from './orders';
import { jobCommands } from './jobs';
import { fightCommands } from './fights';
import { diceCommands } from './dice';
import { dogCommands } from './dogs';
import { deathCommands } from './deaths';
import { creatureCommands } from './creatures';
import { checkCommands } from './checks';
import { castCommands } from './cast';
import type * as z from 'zod';
import { bondCommands } from './bonds';
import { calendarCommands } from './calendar';
import { campaignCommands } from './campaign';
import { cardCommands } from './cards';
import { importCommands } from './imports';
import { lessonCommands } from './lessons';
import { marketCommands } from './markets';
import { outfitCommands } from './outfit';
import { partyCommands } from './party';
import { workCommands } from './work';
import { rulesetCommands } from './ruleset';
import { beastCommands } from './beasts';
import { lifeCommands } from './life';

/** Everything that can change a campaign. */
export const commands = {
  ...campaignCommands,
  ...dogCommands,
  ...checkCommands,
  ...diceCommands,
  ...recordCommands,
  ...relationCommands,
  ...personCommands,
  ...teamCommands,
  ...purchaseCommands,
  ...partyCommands,
  ...outfitCommands,
  ...marketCommands,
  ...rulesetCommands,
  ...lessonCommands,
  ...bondCommands,
  ...jobCommands,
  ...deathCommands,
  ...calendarCommands,
  ...sceneCommands,
  ...castCommands,
  ...workCommands,
  ...lifeCommands,
  ...beastCommands,
  ...orderCommands,
  ...fightCommands,
  ...creatureCommands,
  ...courageCommands,
  ...effectCommands,
  ...saveCommands,
  ...importCommands,
  ...cardCommands,
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.input<(typeof commands)[Name]['input']>;
export type ResultOf<Name extends CommandName> = ReturnType<(typeof commands)[Name]['run']>;
