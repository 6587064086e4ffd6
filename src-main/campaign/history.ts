import { type RunOptions } from '@houndmaster/rules/play/run';
import { type Waiting } from '@houndmaster/rules/players/journal';
import { type Done } from '@houndmaster/rules/play/play';
import type { CommandName } from '@houndmaster/rules/commands/registry';
import type { Answer } from '@houndmaster/rules/play/cup';

export const UNDO_DEPTH = 200;

/** A command as the GM gave it. */
export interface Attempt {
  name: CommandName;
  input: unknown;
  force?: RunOptions['force'];
  /** Secrets were hidden when it was given. */
  secretsHidden?: boolean;
}

/** A command that has stopped for a real die, with what it needs to run again. */
export interface Pending extends Waiting {
  attempt: Attempt;
  answers: Answer[];
  /** Set if it is the last action with a die changed: how many of the answers it began with. */
  overruled?: number;
}

/** An action in the undo or redo list. */
export interface Step extends Done {
  number: number;
  /** How many pieces its undo record is stored in. */
  pieces: number;

  /** The journal page whose dice may be overruled. */
  overrulable?: number;
}

/** What is stored about a campaign besides the campaign itself. */
export interface Head {
  /** Rises with every change, undo included, so that the newest copy is known. */
  revision: number;
  /** Which of its journals is the true one. Format 1 has none but the first. */
  generation?: number;
  undo: Step[];
  redo: Step[];
  pending: Pending | null;
}

export const freshHead = (revision: number, generation: number): Head => ({
  revision,
  generation,
  undo: [],
  redo: [],
  pending: null,
});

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
