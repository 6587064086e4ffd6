import type { Id } from '@houndmaster/rules/model/fields';
import { undo } from '../app/backend.svelte';
import { navigation } from '../app/navigation.svelte';
import { notices } from '../app/notices.svelte';

/** Takes the GM to what has come in, and offers to take it back. False if nothing did. */
export function showImported(result: { label: string; ids: Id[] } | undefined): boolean {
  if (!result) return false;
  navigation.showDogs(result.ids.slice(0, 1));
  notices.tell(`Done: ${result.label}.`, { label: 'Undo', take: undo });
  return true;
}
