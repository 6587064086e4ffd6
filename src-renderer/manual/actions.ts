import type { Action } from '../app/actions.svelte';
import { modal } from '../app/modal.svelte';

/**
 * `place` is a page of docs/ and one of its headings, as a link gives them: "guide.md#dogs".
 * With none, the manual opens where it was left.
 */
export const openManual = (place?: string): Promise<void> => modal.load(import('./Manual.svelte'), { place });

export const manualActions: Action[] = [
  { id: 'manual', label: 'Help: open the manual', keys: ['F1'], always: true, run: () => openManual() },
];
