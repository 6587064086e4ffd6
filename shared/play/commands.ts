import type * as z from 'zod';
import { bondCommands } from '../bonds/commands';
import { calendarCommands } from '../calendar/commands';
import { encounterCommands } from '../encounter/commands';
import { exchangeCommands } from '../exchange/commands';
import { kennelCommands } from '../kennel/commands';
import { rulesetCommands } from '../ruleset/commands';
import { trainingCommands } from '../training/commands';
import { cardCommands } from '../views/commands';
import { campaignCommands } from './campaign-commands';

/** Everything that can change a campaign. */
export const commands = {
  ...campaignCommands,
  ...kennelCommands,
  ...rulesetCommands,
  ...trainingCommands,
  ...bondCommands,
  ...calendarCommands,
  ...encounterCommands,
  ...exchangeCommands,
  ...cardCommands,
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.input<(typeof commands)[Name]['input']>;
export type ResultOf<Name extends CommandName> = ReturnType<(typeof commands)[Name]['run']>;
