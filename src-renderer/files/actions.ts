import type { Action } from '../app/actions.svelte';
import { ask } from '../app/backend.svelte';
import { showPreview } from './previews';

export const fileActions: Action[] = [
  {
    id: 'file.import',
    label: 'Import a roster, a campaign or dogs',
    keys: ['Mod+O'],
    always: true,
    run: async () => showPreview(await ask('file.pick')),
  },
];
