import { SvelteMap } from 'svelte/reactivity';
import { ask } from './backend.svelte';
import { app } from './state.svelte';

/** A key is a checksum, so a picture holds for any campaign. */
const pictures = new SvelteMap<string, string>();
const asked = new Set<string>();
let waiting: string[] = [];

async function fetchWaiting(): Promise<void> {
  const keys = waiting;
  waiting = [];
  for (const [key, base64] of Object.entries((await ask('portrait.read', keys)) ?? {}))
    pictures.set(key, base64);
}

/** Undefined until it has been fetched. Those that are wanted together are fetched together. */
export function portraitAt(key: string | undefined): string | undefined {
  if (!key) return undefined;
  const request = `${app.opening} ${key}`;
  if (!pictures.has(key) && !asked.has(request)) {
    asked.add(request);
    if (waiting.push(key) === 1) queueMicrotask(fetchWaiting);
  }
  return pictures.get(key);
}

/** Where a picture goes that is dropped or pasted, while a sheet or a dialog is there to take it. */
export const pictureTakers: ((file: File) => unknown)[] = [];

export function takePictures(take: (file: File) => unknown): void {
  $effect(() => {
    pictureTakers.push(take);
    return () => void pictureTakers.splice(pictureTakers.indexOf(take), 1);
  });
}
