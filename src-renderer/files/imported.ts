import { app } from '../app/state.svelte';
import { type Done } from '@houndmaster/rules/play/play';
import type { Id } from '@houndmaster/rules/model/fields';
import { undo } from '../app/backend.svelte';
import { navigation } from '../app/navigation.svelte';
import { notices } from '../app/notices.svelte';

/** Takes the GM to what has come in, and offers to take it back. False if nothing did. */
export function showImported(result: (Done & { ids: Id[] }) | undefined): boolean {
  if (!result) return false;
  navigation.showDogs(result.ids.slice(0, 1));
  notices.tell(`Done: ${app.labelOf(result)}.`, { label: 'Undo', take: undo });
  return true;
}
