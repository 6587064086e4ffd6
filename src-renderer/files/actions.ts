import { act } from '../app/backend.svelte';
import type { Action } from '../app/actions.svelte';
import { openExport } from './open-export';
import { showPreview } from './previews';

export const fileActions: Action[] = [
  {
    id: 'file.import',
    label: 'Import a roster, a campaign or dogs',
    keys: ['Mod+O'],
    always: true,
    run: async () => showPreview(await act('file.pick')),
  },
  {
    id: 'file.exportCampaign',
    label: 'Export the campaign, to save it as a file',
    keys: ['Mod+S'],
    run: () => openExport({ format: 'houndmaster', secrets: true }),
  },
  {
    id: 'file.exportPlayerCopy',
    label: 'Export a player’s copy of the campaign',
    run: () => openExport({ format: 'houndmaster', secrets: false }),
  },
  {
    id: 'file.exportRoster',
    label: 'Export the roster, for a spreadsheet',
    run: () => openExport({ format: 'csv', secrets: true }),
  },
];
