import type { CommandName, InputOf, ResultOf } from '@houndmaster/rules/commands/registry';
import type { Settings } from '@houndmaster/rules/model/settings';
import type { Done } from '@houndmaster/rules/play/play';
import type { Outcome, RequestInput, RequestName, RequestOutput } from '../../src-main/bridge';
import { notices } from './notices.svelte';
import { app, campaign } from './state.svelte';

type Payload<Name extends RequestName> =
  undefined extends RequestInput<Name> ? [input?: RequestInput<Name>] : [input: RequestInput<Name>];

/** Asks the back end. If it refuses, the GM is shown why and the result is undefined. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...[input]: Payload<Name>
): Promise<RequestOutput<Name> | undefined> {
  // A `$state` proxy cannot be sent to another process.
  const reply = await window.houndmaster.request(name, $state.snapshot(input) as RequestInput<Name>);
  if ('value' in reply) return reply.value;
  notices.error(reply.error);
  return undefined;
}

/** Asks for something that the GM has just chosen to do. Any notice is of an earlier act, and goes. */
export const act: typeof ask = (name, ...input) => {
  notices.dismiss();
  return ask(name, ...input);
};

/** Settles the `run` that is waiting on table dice. */
let finishRoll: ((result: Done | undefined) => void) | undefined;

function settle(outcome: Outcome | undefined, campaignId = campaign.info.id): Promise<Done | undefined> {
  return new Promise((resolve) => {
    if (outcome?.status === 'needs-die') finishRoll = resolve;
    else if (outcome?.status !== 'warning') resolve(outcome?.result);
    else {
      const { message: text, rule, broken, attempt } = outcome;
      const force = attempt.force === true || [...(attempt.force ?? []), ...broken];
      const take = () =>
        resolve(ask('play.run', { ...attempt, force, campaignId }).then((next) => settle(next, campaignId)));
      notices.show({
        tone: 'warning',
        text,
        rule,
        offer: { label: 'Do it anyway', take },
        onDismiss: () => resolve(undefined),
      });
    }
  });
}

/**
 * Runs a command, through any table dice and rule warnings. By the time that it resolves, the change is
 * stored and `campaign` shows it. The result is undefined if it was refused or given up.
 */
export async function run<Name extends CommandName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const [campaignId, waiting] = [campaign.info.id, app.history.pending];

  const outcome = await act('play.run', { name, input, campaignId });
  if (waiting && !app.history.pending && outcome?.status === 'done') {
    endRoll();
    notices.tell('The overrule is given up, so the dice stand as they fell.');
  }
  return settle(outcome, campaignId) as Promise<ResultOf<Name> | undefined>;
}

/** For an act whose effect may be out of sight: says what was done, and offers to take it back. */
export async function runAndTell<Name extends CommandName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const before = app.history.undo?.number;
  const result = await run(name, input);
  if (result)
    notices.tell(
      `Done: ${app.labelOf(result)}.`,
      app.history.undo?.number === before ? undefined : { label: 'Undo', take: undo },
    );
  return result;
}

export function endRoll(result?: Promise<Done | undefined>): void {
  const finish = finishRoll;
  finishRoll = undefined;
  void Promise.resolve(result).then(finish);
}

export async function answerDie(face: number | 'app' | 'rest'): Promise<void> {
  const outcome = await act('play.answer', face);
  if (outcome && outcome.status !== 'needs-die') endRoll(settle(outcome));
}

export async function cancelRoll(): Promise<void> {
  await act('play.cancelRoll');
  endRoll();
}

export async function overrule(target: RequestInput<'play.overrule'>): Promise<void> {
  await settle(await act('play.overrule', target));
}

export async function undo(): Promise<void> {
  const step = await act('play.undo');
  if (step) notices.tell(`Undone: ${app.labelOf(step)}.`);
  if (!app.history.pending) endRoll();
}

export async function redo(): Promise<void> {
  const step = await act('play.redo');
  if (step) notices.tell(`Redone: ${app.labelOf(step)}.`);
}

export const changeSettings = (changes: Partial<Settings>) => ask('app.changeSettings', changes);
