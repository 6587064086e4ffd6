import type { CommandName } from '@houndmaster/rules/commands/registry';
import type { Entry, Roll } from '@houndmaster/rules/model/journal';
import type { Answer, Question } from '@houndmaster/rules/play/cup';

export const UNDO_DEPTH = 200;

/** A command as the GM gave it. */
export interface Attempt {
  name: CommandName;
  input: unknown;
  force?: boolean;
}

/** A command that has stopped for a real die, and what has happened in it so far. */
export interface Pending {
  attempt: Attempt;
  answers: Answer[];
  question: Question;
  entries: Entry[];
  rolls: Roll[];
}

/** An action in the undo or redo list. */
export interface Step {
  number: number;
  /** How many pieces its undo record is stored in. */
  pieces: number;
  label: string;
  secret?: true;
  /** The journal page whose dice may be overruled. */
  overrulable?: number;
}

/** What is stored about a campaign besides the campaign itself. */
export interface Head {
  /** Rises with every change, undo included, so that the newest copy is known. */
  revision: number;
  undo: Step[];
  redo: Step[];
  pending: Pending | null;
}

export const freshHead = (revision: number): Head => ({ revision, undo: [], redo: [], pending: null });

/** What the screens show of the head. */
export interface History {
  undo: Step | null;
  redo: Step | null;
  pending: Pending | null;
}

export const historyOf = ({ undo, redo, pending }: Head): History => ({
  undo: undo.at(-1) ?? null,
  redo: redo.at(-1) ?? null,
  pending,
});
