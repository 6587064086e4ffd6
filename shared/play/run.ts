import { diceStream } from '../dice/stream';
import { schemas, type Campaign, type Change } from '../model/campaign';
import type { Entry, Report, Roll } from '../model/journal';
import { checked } from '../model/problems';
import type { RuleId } from '../model/rule-ids';
import { Cup, DieNeeded, type Answer, type Question } from './cup';
import { Draft } from './draft';
import type { Command, Done, Play } from './play';
import { isPart } from './state';

export interface RunOptions {
  /** Stop at each die that has no answer yet. */
  tableDice?: boolean;
  answers?: readonly Answer[];
  /** The GM has seen the warnings and goes on. */
  force?: boolean;
  secretsHidden?: boolean;
}

export interface Warning {
  status: 'warning';
  rule: RuleId;
  message: string;
}

export type Run<Result = Done> =
  | { status: 'done'; result: Result; changes: Change[]; inverse: Change[]; entries: Entry[] }
  | { status: 'needs-die'; question: Question; entries: Entry[]; rolls: Roll[] }
  | Warning;

class RuleBroken extends Error {
  constructor(readonly warning: Warning) {
    super(warning.message);
  }
}

/** Runs a command on a campaign. Unless it ends "done", the campaign is left exactly as it was. */
export function runCommand<Result extends Done>(
  campaign: Campaign,
  command: Command<Command['input'], Result>,
  input: unknown,
  { tableDice, answers, force, secretsHidden = false }: RunOptions = {},
): Run<Result> {
  const draft = new Draft(campaign);
  const stream = diceStream(campaign.counters.dice);
  const cup = new Cup(stream, { answers, ask: tableDice && command.tableDice });
  const entries: Entry[] = [];

  function log(report: Report): void {
    const rolls = cup.takeRolls();
    entries.push({ day: campaign.info.day, ...report, ...(rolls.length ? { rolls } : {}) });
  }

  function breakRule(rule: RuleId, message: string): void {
    if (!force) throw new RuleBroken({ status: 'warning', rule, message });
    entries.push({ day: campaign.info.day, text: `The GM goes on: ${message}`, rule, audience: 'gm' });
  }

  const { edit, editPart, add, remove, newId } = draft;
  const { roll, pick, byApp } = cup;
  const play: Play = {
    campaign,
    secretsHidden,
    edit,
    editPart,
    add,
    remove,
    newId,
    roll,
    pick,
    byApp,
    log,
    breakRule,
  };

  try {
    const result = command.run(play, checked(command.input, input));
    const stray = cup.takeRolls();
    if (stray.length)
      entries.push({ day: campaign.info.day, text: result.label, rolls: stray, audience: 'gm' });
    const counters = editPart('counters');
    counters.dice = stream.state();
    if (entries.length) counters.journalPages++;
    const { changes, inverse } = draft.differences();
    // Never store what a later import would refuse.
    for (const { table, id, json } of changes) {
      if (json) checked(schemas[table], isPart(table) ? campaign[table] : campaign[table].get(id));
    }
    return { status: 'done', result, changes, inverse, entries };
  } catch (error) {
    draft.rollBack();
    if (error instanceof RuleBroken) return error.warning;
    if (error instanceof DieNeeded)
      return { status: 'needs-die', question: error.question, entries, rolls: cup.takeRolls() };
    throw error;
  }
}
