import type { RequestOutput } from '../../src-main/bridge';
import { modal } from '../app/modal.svelte';

export type Preview = RequestOutput<'file.read'>;
export type RosterPreview = Extract<Preview, { kind: 'roster' }>;
export type CampaignPreview = Extract<Preview, { kind: 'campaign' }>;

/** Opens the dialog for a file that the back end has read. A refusal has already been shown. */
export async function showPreview(preview: Preview | null | undefined): Promise<void> {
  if (!preview) return;

  if (preview.kind === 'roster') await modal.load(import('./ImportRoster.svelte'), { preview });
  else await modal.load(import('./ImportCampaign.svelte'), { preview });
}
