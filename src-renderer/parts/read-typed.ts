import { formatDice, parseDice } from '@houndmaster/rules/dice/notation';
import { orRefusal } from '@houndmaster/rules/refusal';
import { notices } from '../app/notices.svelte';

/** Hands on what a reader makes of typed text, or shows why it cannot. */
export function readThen<Value>(read: () => Value, take: (value: Value) => unknown): unknown {
  const { value, error } = orRefusal(read);
  return error ? notices.error(error) : take(value as Value);
}

export const diceOrNone = (typed: string): string | null =>
  typed.trim() ? formatDice(parseDice(typed)) : null;
