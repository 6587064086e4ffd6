import type { ComponentProps } from 'svelte';
import { modal } from '../app/modal.svelte';
import type Export from './Export.svelte';

export async function openExport(props: ComponentProps<typeof Export>): Promise<void> {
  await modal.load(import('./Export.svelte'), { ...props });
}
