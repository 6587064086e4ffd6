import { redo, undo } from '../app/backend.svelte';
import { navigation } from '../app/navigation.svelte';
import { app } from '../app/state.svelte';
import { shelfSteps } from '../campaigns/shelf-steps.svelte';

interface Way {
  /** Undefined if there is nothing to do. */
  label: string | undefined;
  run(): unknown;
}

/** Undo and Redo act on what is on screen: the list of campaigns, or else the open campaign. */
export function undoing(): Record<'undo' | 'redo', Way> {
  if (navigation.shown === 'campaigns' || !app.opening) {
    const { history } = shelfSteps;
    return {
      undo: { label: history.undo?.label, run: shelfSteps.undo },
      redo: { label: history.redo?.label, run: shelfSteps.redo },
    };
  }
  const { history } = app;
  return {
    undo: { label: history.pending ? 'this roll' : history.undo?.label, run: undo },
    redo: { label: history.redo?.label, run: redo },
  };
}
