import type { Action } from '../app/actions.svelte';
import { ask } from '../app/backend.svelte';
import { app } from '../app/state.svelte';

export function openPlayerWindow(): unknown {
  // In a browser only the page can open a tab. With no opener, the tab has no way back to it.
  if (app.kind === 'browser') window.open('/player.html', '_blank', 'noopener');
  return ask('player.open');
}

export const encounterActions: Action[] = [
  { id: 'player.open', label: 'Open the player window', always: true, run: openPlayerWindow },
];
