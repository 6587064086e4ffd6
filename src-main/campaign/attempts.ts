import { orRefusal } from '@houndmaster/rules/refusal';
import { commands } from '@houndmaster/rules/commands/registry';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { Answer } from '@houndmaster/rules/play/cup';
import type { Command } from '@houndmaster/rules/play/play';
import { runCommand, type Run } from '@houndmaster/rules/play/run';
import { applyChanges } from '@houndmaster/rules/play/state';
import type { Attempt, Pending } from './history';

export function runAttempt(
  campaign: Campaign,
  { name, input, force, secretsHidden }: Attempt,
  answers: Answer[],
  tableDice: boolean,
): Run {
  const command: Command = commands[name];
  return runCommand(campaign, command, input, { answers, tableDice, force, secretsHidden });
}

/**
 * A waiting command after an edit to the campaign, or undefined if it would now ask for other dice.
 * Its answers are matched again in their order, since the edit may have renamed whoever rolls.
 */
export function stillWaiting(
  campaign: Campaign,
  { attempt, answers: given, question }: Pending,
): Pending | undefined {
  const answers: Answer[] = [];
  for (;;) {
    const { value: run } = orRefusal(() => runAttempt(campaign, attempt, answers, true));
    if (run?.status === 'done') applyChanges(campaign, run.inverse);
    const next = given[answers.length];
    if (run?.status !== 'needs-die' || run.question.sides !== (next ?? question).sides) return undefined;
    if (!next) return { attempt, answers, question: run.question, entries: run.entries, rolls: run.rolls };
    answers.push({ ...next, why: run.question.why });
  }
}
