// The saved foes are outside Undo, so each notice offers the way back.
import { notices } from '../app/notices.svelte';
import { act } from '../app/backend.svelte';
import { type StatBlock } from '@houndmaster/rules/model/stat-block';

export async function saveFoe(foe: StatBlock): Promise<void> {
  const replaced = await act('foes.save', foe);
  if (replaced === undefined) return;
  notices.tell(
    `${foe.name} is among your saved foes${replaced ? ', in place of the one of that name' : ''}.`,
    { label: 'Undo', take: () => (replaced ? act('foes.save', replaced) : act('foes.remove', foe.name)) },
  );
}

export async function forgetFoe({ name }: StatBlock): Promise<void> {
  const removed = await act('foes.remove', name);
  if (removed)
    notices.tell(`${name} is no longer saved.`, { label: 'Undo', take: () => act('foes.save', removed) });
}
