import type { Action } from '../app/actions.svelte';
import { modal } from '../app/modal.svelte';
import { notices } from '../app/notices.svelte';
import AddFoes from './AddFoes.svelte';
import type { Board } from './board.svelte';
import Enlist from './Enlist.svelte';

export type ActionRow = [id: string, label: string, key: string, run: () => unknown];

export const actionsOf = (rows: ActionRow[]): Action[] =>
  rows.map(([id, label, key, run]) => ({
    id: `encounter.${id}`,
    label,
    keys: [key],
    run,
    repeats: id.endsWith('Row'),
  }));

/** The GM is told before filling in a dialog, and not after. */
export const unlessOver = (board: Board, open: () => unknown) => () =>
  board.isOver ? notices.error('The scene is over. Start a new one.') : open();

/** Every kind of scene has these. */
export const castActions = (board: Board): ActionRow[] => [
  ['enlist', 'Add dogs and people to the scene', 'p', unlessOver(board, () => modal.open(Enlist, { board }))],
  ['foes', 'Add foes to the scene', 'f', unlessOver(board, () => modal.open(AddFoes, { board }))],
];
