import { figure } from '../words';
import { diceStream } from '../dice/stream';
import type { Campaign, Change } from '../model/campaign';
import { checkRow } from '../model/check-row';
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
  /** The warnings that the GM has read and goes past, or true for any at all. */
  force?: true | readonly string[];
  secretsHidden?: boolean;
}

/** All the rules that a command would break, told at once. `rule` is the first of them. */
export interface Warning {
  status: 'warning';
  rule: RuleId;
  message: string;
  /** For `force`. */
  broken: string[];
}

const MOST_WARNINGS_TOLD = 4;

export type Run<Result = Done> =
  | { status: 'done'; result: Result; changes: Change[]; inverse: Change[]; entries: Entry[] }
  | { status: 'needs-die'; question: Question; entries: Entry[]; rolls: Roll[] }
  | Warning;

function warningOf(unread: Map<string, RuleId>): Warning | undefined {
  const [rule] = unread.values();
  const broken = [...unread.keys()];
  const untold = broken.length - MOST_WARNINGS_TOLD;
  const told = [
    ...broken.slice(0, MOST_WARNINGS_TOLD),
    ...(untold > 0 ? [`And ${figure(untold)} more.`] : []),
  ];
  return rule && { status: 'warning', rule, message: told.join(' '), broken };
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
    const entry: Entry = Object.assign({ day: campaign.info.day }, report);
    if (rolls.length) entry.rolls = rolls;
    entries.push(entry);
  }

  const read = new Set(force === true ? [] : force);
  const unread = new Map<string, RuleId>();

  function breakRule(rule: RuleId, message: string): void {
    if (force !== true && !read.has(message)) unread.set(message, rule);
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
    const warning = warningOf(unread);
    if (warning) {
      draft.rollBack();
      return warning;
    }
    const stray = cup.takeRolls();
    if (stray.length)
      entries.push({ day: campaign.info.day, text: result.label, rolls: stray, audience: 'gm' });
    const counters = editPart('counters');
    counters.dice = stream.state();
    if (entries.length) counters.journalPages++;
    const { changes, inverse } = draft.differences();
    // Never store what a later import would refuse.
    for (const { table, id, json } of changes) {
      if (json) checkRow(table, isPart(table) ? campaign[table] : campaign[table].get(id));
    }
    return { status: 'done', result, changes, inverse, entries };
  } catch (error) {
    draft.rollBack();
    if (!(error instanceof DieNeeded)) throw error;
    return (
      warningOf(unread) ?? { status: 'needs-die', question: error.question, entries, rolls: cup.takeRolls() }
    );
  }
}
