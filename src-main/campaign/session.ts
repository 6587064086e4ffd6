import { commands } from '@houndmaster/rules/commands/registry';
import type { Campaign, Change } from '@houndmaster/rules/model/campaign';
import type { Entry } from '@houndmaster/rules/model/journal';
import type { Answer } from '@houndmaster/rules/play/cup';
import type { Command, Done } from '@houndmaster/rules/play/play';
import type { Run, Warning } from '@houndmaster/rules/play/run';
import { applyChanges, jsonOf } from '@houndmaster/rules/play/state';
import { refuse } from '@houndmaster/rules/refusal';
import { runAttempt, stillWaiting } from './attempts';
import { historyOf, UNDO_DEPTH, type Attempt, type Pending, type Step } from './history';
import type { Revision, StoredCampaign } from './stored-campaign';
import { eraseUndoRecord, readUndoRecord, writeUndoRecord } from './undo-record';
import type { Update } from './update';

export type Outcome =
  { status: 'done'; result: Done } | { status: 'needs-die' } | (Warning & { attempt: Attempt });

/** Plays commands on the open campaign, with undo and table dice. Callers take turns. */
export class Session {
  constructor(
    readonly stored: StoredCampaign,
    private readonly publish: (update: Update) => void,
  ) {}

  run(attempt: Attempt, tableDice: boolean): Promise<Outcome> {
    const { pending } = this.stored.head;
    return pending ? this.editMeanwhile(attempt, pending) : this.perform({ attempt, answers: [] }, tableDice);
  }

  /** "app" hands this die to the app, and "rest" all that are left. */
  answer(face: number | 'app' | 'rest'): Promise<Outcome> {
    const pending = this.stored.head.pending ?? refuse('No die is waiting.');
    const { sides, why } = pending.question;
    if (face === 'rest') return this.perform(pending, false);
    if (face !== 'app') checkFace(face, sides);
    const answers = [...pending.answers, { sides, why, face: face === 'app' ? null : face }];
    return this.perform({ ...pending, answers }, true);
  }

  cancelRoll(): Promise<void> {
    return this.save(this.unchanged());
  }

  /** Plays the last action again with one die changed, and its other dice as they fell. */
  async overrule(
    target: { action: number; line: number; die: number; face: number },
    tableDice: boolean,
  ): Promise<Outcome> {
    const { head, keys } = this.stored;
    const step = head.undo.at(-1);
    if (head.pending || step?.overrulable !== target.action)
      refuse('Only the dice of the last action can be overruled. Undo back to it first.');
    const entries = JSON.parse(await this.stored.read(keys.journal(target.action))) as Entry[];
    const overruled =
      entries[target.line]?.rolls?.[target.die] ?? refuse('That die is not in the last action.');
    checkFace(target.face, overruled.sides);
    Object.assign(overruled, { face: target.face, table: true });
    const answers = entries
      .flatMap(({ rolls = [] }) => rolls)
      .map(({ sides, why, face, table }): Answer => ({ sides, why, face, ...(table ? {} : { app: true }) }));
    const { attempt } = await readUndoRecord(this.stored, step);
    return this.perform({ attempt: attempt as Attempt, answers, overruled: answers.length }, tableDice);
  }

  /** While a die is waiting, undo takes back the die before it. Returns what was undone. */
  async undo(): Promise<Step | undefined> {
    const { pending } = this.stored.head;
    if (!pending) return this.travel('undo');
    const { answers, overruled = 0 } = pending;
    if (answers.length > overruled) await this.perform({ ...pending, answers: answers.slice(0, -1) }, true);
    else await this.cancelRoll();
    return undefined;
  }

  redo(): Promise<Step | undefined> {
    return this.travel('redo');
  }

  private async travel(from: 'undo' | 'redo'): Promise<Step | undefined> {
    const step = this.stored.head[from].at(-1);
    if (step) await this.save(await this.swap(from, step));
    return step;
  }

  /** Undoes or redoes a step in memory, by swapping its record's rows with the campaign's. */
  private async swap(from: 'undo' | 'redo', step: Step): Promise<Revision> {
    const { campaign, head, keys } = this.stored;
    const { changes, attempt } = await readUndoRecord(this.stored, step);
    const action = campaign.counters.journalPages;
    const counters = changes.find(({ table }) => table === 'counters')?.json;
    const restoresLines =
      counters && (JSON.parse(counters) as typeof campaign.counters).journalPages > action;
    const journal = restoresLines
      ? { action, json: await this.stored.read(keys.journal(action)) }
      : undefined;
    const inverse = changes.map(({ table, id }) => ({ table, id, json: jsonOf(campaign, table, id) }));
    const to = from === 'undo' ? 'redo' : 'undo';
    const { step: swapped, writes } = writeUndoRecord(keys, step, { changes: inverse, attempt });
    applyChanges(campaign, changes);
    const next = { ...head, [from]: head[from].slice(0, -1), [to]: [...head[to], swapped], pending: null };
    return { changes, inverse, head: next, writes, journal };
  }

  private unchanged(): Revision {
    return { changes: [], inverse: [], head: { ...this.stored.head, pending: null }, writes: [] };
  }

  /** Stores what the GM types while a die waits. An overrule is given up, since its action is no longer the last. */
  private async editMeanwhile(attempt: Attempt, pending: Pending): Promise<Outcome> {
    const { campaign } = this.stored;
    const inTheWay = () =>
      refuse(`A die is waiting (${pending.question.why}). Give its number or cancel it first.`);
    const dice = campaign.counters.dice.join();
    const run = runAttempt(campaign, attempt, [], true);
    if (run.status !== 'done') return inTheWay();
    const revision = takenBackOnError(campaign, run.inverse, () => {
      if (run.entries.length || campaign.counters.dice.join() !== dice) inTheWay();
      const still = pending.overruled ? null : (stillWaiting(campaign, pending) ?? inTheWay());
      const base = this.unchanged();
      return this.withStep({ ...base, head: { ...base.head, pending: still } }, attempt, run);
    });
    if (run.changes.length) await this.save(revision);
    return { status: 'done', result: run.result };
  }

  /** An overruled action is taken back only in memory until its new dice are all in, so giving up leaves it be. */
  private async perform(
    { attempt, answers, overruled }: Pick<Pending, 'attempt' | 'answers' | 'overruled'>,
    tableDice: boolean,
  ): Promise<Outcome> {
    const { campaign, head } = this.stored;
    const base = overruled ? await this.swap('undo', head.undo.at(-1) as Step) : this.unchanged();
    const run = takenBackOnError(campaign, base.inverse, () =>
      runAttempt(campaign, attempt, answers, tableDice),
    );
    if (run.status !== 'done') applyChanges(campaign, base.inverse);
    if (run.status === 'warning') {
      if (head.pending) await this.cancelRoll();
      return { ...run, attempt };
    }
    if (run.status === 'needs-die') {
      const { question, entries, rolls } = run;
      const pending = { attempt, answers, overruled, question, entries, rolls };
      await this.save({ ...this.unchanged(), head: { ...head, pending } });
      return { status: 'needs-die' };
    }
    if (run.changes.length)
      await this.save(
        takenBackOnError(campaign, [...run.inverse, ...base.inverse], () =>
          this.withStep(base, attempt, run),
        ),
      );
    else if (head.pending || base.changes.length) await this.save(base);
    return { status: 'done', result: run.result };
  }

  private withStep(
    base: Revision,
    attempt: Attempt,
    { result, changes, inverse, entries }: Extract<Run, { status: 'done' }>,
  ): Revision {
    const { campaign, head, keys } = this.stored;
    const { tableDice }: Command = commands[attempt.name];
    const { undo, revision } = base.head;
    const action = campaign.counters.journalPages - 1;
    const overrulable = tableDice && entries.some(({ rolls }) => rolls) ? action : undefined;
    const { step, writes } = writeUndoRecord(
      keys,
      {
        number: revision + 1,
        pieces: 0,
        label: result.label.slice(0, 120),
        audience: result.audience,
        overrulable,
      },
      { changes: inverse, attempt: overrulable === undefined ? undefined : attempt },
    );
    const staying = undo.slice(1 - UNDO_DEPTH);
    // As they are stored: an overruled step has been swapped only in memory.
    const dropped = [...head.undo.filter((step) => !staying.includes(step)), ...head.redo];
    return {
      changes: [...base.changes, ...changes],
      inverse: [...inverse, ...base.inverse],
      head: { ...base.head, undo: [...staying, step], redo: [] },
      writes: [...dropped.flatMap((step) => eraseUndoRecord(keys, step)), ...writes],
      journal: entries.length ? { action, json: JSON.stringify(entries) } : undefined,
    };
  }

  private async save(revision: Revision): Promise<void> {
    const { changes, journal } = revision;
    this.publish({ storing: { changes, journal } });
    await this.stored.save(revision);
    this.publish({ stored: { changedRows: changes.length }, history: historyOf(this.stored.head) });
  }
}

/** Memory is ahead of the store while a change is being prepared, and must not stay so if that fails. */
function takenBackOnError<Result>(campaign: Campaign, inverse: Change[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    applyChanges(campaign, inverse);
    throw error;
  }
}

function checkFace(face: number, sides: number): void {
  if (face < 1 || face > sides) refuse(`A d${sides} cannot show ${face}. Give a number from 1 to ${sides}.`);
}
