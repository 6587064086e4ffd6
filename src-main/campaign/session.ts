import { commands } from '@houndmaster/rules/commands/registry';
import type { Campaign, Change } from '@houndmaster/rules/model/campaign';
import type { Entry } from '@houndmaster/rules/model/journal';
import type { Answer } from '@houndmaster/rules/play/cup';
import type { Command, Done } from '@houndmaster/rules/play/play';
import { runCommand, type Run, type Warning } from '@houndmaster/rules/play/run';
import { applyChanges, jsonOf } from '@houndmaster/rules/play/state';
import { refuse } from '@houndmaster/rules/refusal';
import { historyOf, UNDO_DEPTH, type Attempt, type Step } from './history';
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
    if (pending) refuse(`A die is waiting (${pending.question.why}). Give its number or cancel it first.`);
    return this.perform(attempt, [], tableDice);
  }

  /** "app" hands this die to the app, and "rest" all that are left. */
  answer(face: number | 'app' | 'rest'): Promise<Outcome> {
    const { attempt, answers, question } = this.stored.head.pending ?? refuse('No die is waiting.');
    const { sides, why } = question;
    if (face === 'rest') return this.perform(attempt, answers, false);
    if (face !== 'app') checkFace(face, sides);
    return this.perform(attempt, [...answers, { sides, why, face: face === 'app' ? null : face }], true);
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
    const { revision, attempt } = await this.swap('undo', step);
    return this.perform(attempt as Attempt, answers, tableDice, revision);
  }

  /** While a die is waiting, undo takes back the die before it. Returns what was undone. */
  async undo(): Promise<Step | undefined> {
    const { pending } = this.stored.head;
    if (!pending) return this.travel('undo');
    if (pending.answers.length) await this.perform(pending.attempt, pending.answers.slice(0, -1), true);
    else await this.cancelRoll();
    return undefined;
  }

  redo(): Promise<Step | undefined> {
    return this.travel('redo');
  }

  private async travel(from: 'undo' | 'redo'): Promise<Step | undefined> {
    const step = this.stored.head[from].at(-1);
    if (step) await this.save((await this.swap(from, step)).revision);
    return step;
  }

  /** Undoes or redoes a step in memory, by swapping its record's rows with the campaign's. */
  private async swap(from: 'undo' | 'redo', step: Step): Promise<{ revision: Revision; attempt?: Attempt }> {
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
    return { revision: { changes, inverse, head: next, writes, journal }, attempt };
  }

  private unchanged(): Revision {
    return { changes: [], inverse: [], head: { ...this.stored.head, pending: null }, writes: [] };
  }

  /** `base` is what has already been changed in memory; it is saved with the command, or taken back with it. */
  private async perform(
    attempt: Attempt,
    answers: Answer[],
    tableDice: boolean,
    base = this.unchanged(),
  ): Promise<Outcome> {
    const { campaign, head } = this.stored;
    const command: Command = commands[attempt.name];
    const { input, force, secretsHidden } = attempt;
    const run = takenBackOnError(campaign, base.inverse, () =>
      runCommand(campaign, command, input, { answers, tableDice, force, secretsHidden }),
    );
    if (run.status === 'warning') {
      applyChanges(campaign, base.inverse);
      if (head.pending) await this.cancelRoll();
      return { ...run, attempt };
    }
    if (run.status === 'needs-die') {
      const { question, entries, rolls } = run;
      await this.save({
        ...base,
        head: { ...base.head, pending: { attempt, answers, question, entries, rolls } },
      });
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
    await this.stored.save(revision);
    this.publish({
      changes: revision.changes,
      journal: revision.journal,
      history: historyOf(this.stored.head),
    });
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
