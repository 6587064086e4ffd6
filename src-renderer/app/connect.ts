import { performFromMenu } from './actions.svelte';
import { app } from './state.svelte';

const MAY_BE_ERASED =
  'This browser has not agreed to keep your campaigns. It may erase them, with their backups, if the disk runs low or you stay away for some days. Export your campaign after each game.';

async function askToKeepData(): Promise<void> {
  if (!(await navigator.storage.persist().catch(() => false))) app.alerts = [...app.alerts, MAY_BE_ERASED];
}

export async function connect(): Promise<void> {
  const reply = await window.houndmaster.request('app.start', undefined);
  if ('error' in reply) return void (app.failure = reply.error);
  app.kind = reply.value.kind;
  app.take(reply.value.update);
  window.houndmaster.listen((message) =>
    'update' in message ? app.take(message.update) : performFromMenu(message.action),
  );
  if (app.kind === 'browser') void askToKeepData();
}
