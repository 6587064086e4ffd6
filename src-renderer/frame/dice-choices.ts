import { runAndTell } from '../app/backend.svelte';
import { app } from '../app/state.svelte';
import type { Choice } from './choice';

const DICE = /^(?:roll)?((?:[1-9]\d*)?d(?:[1-9]\d*|%)(?:[+-]\d+)?)$/;

/** What Ctrl+K offers for "2d6" or "roll d20 + 3". */
export function diceChoices(query: string): Choice[] {
  const dice = DICE.exec(query.toLowerCase().replace(/\s/g, ''))?.[1];
  if (!dice || !app.opening) return [];
  // With secrets hidden, a secret roll could not be shown.
  return (app.hideSecrets ? [true] : [false, true]).map((open) => ({
    label: `Roll ${dice} ${open ? 'in the open' : 'in secret'}`,
    note: 'Dice',
    run: () => runAndTell('dice.roll', { dice, open }),
  }));
}
