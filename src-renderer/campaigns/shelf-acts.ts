// What the GM does to the list of campaigns, each with the way to take it back.

import type { Shelf } from '../../src-main/bridge';
import { act } from '../app/backend.svelte';
import { notices } from '../app/notices.svelte';
import { app } from '../app/state.svelte';
import { shelfSteps, type ShelfStep } from './shelf-steps.svelte';

type Entry = Shelf['campaigns'][number];

const setDeleted = (id: string, deleted: boolean) => () => act('campaign.setDeleted', { id, deleted });
const entryOf = (id: string | null | undefined) => app.shelf?.campaigns.find((entry) => entry.id === id);

/** False if it was refused, or changed nothing. */
async function take(entry: Entry, step: ShelfStep): Promise<boolean> {
  await step.redo();
  const changed = JSON.stringify(entryOf(entry.id)) !== JSON.stringify(entry);
  if (changed) shelfSteps.add(step);
  return changed;
}

export async function remove(entry: Entry): Promise<void> {
  const { id, name } = entry;
  const wasOpen = id === app.shelf?.openId;
  async function undo() {
    await setDeleted(id, false)();
    if (wasOpen) await act('campaign.open', id);
  }
  if (await take(entry, { label: `Delete ${name}`, redo: setDeleted(id, true), undo }))
    notices.tell(`“${name}” is deleted.`, { label: 'Bring it back', take: shelfSteps.undo });
}

export const bringBack = (entry: Entry): Promise<boolean> =>
  take(entry, {
    label: `Bring back ${entry.name}`,
    redo: setDeleted(entry.id, false),
    undo: setDeleted(entry.id, true),
  });

export function rename(entry: Entry, name: string): Promise<boolean> {
  const call = (name: string) => () => act('campaign.rename', { id: entry.id, name });
  return take(entry, { label: `Rename ${entry.name}`, redo: call(name), undo: call(entry.name) });
}

export async function duplicate({ id, name }: Entry): Promise<void> {
  const before = app.opening;
  await act('campaign.duplicate', id);
  const copy = app.opening !== before && entryOf(app.shelf?.openId);
  if (copy)
    shelfSteps.add({
      label: `Duplicate ${name}`,
      redo: setDeleted(copy.id, false),
      undo: setDeleted(copy.id, true),
    });
}
