import { performFromMenu } from './actions.svelte';
import { app } from './state.svelte';

const MAY_BE_ERASED =
  'This browser has not agreed to keep your campaigns. It may erase them, with their backups, if the disk runs low or you stay away for some days. Export your campaign after each game.';

async function askToKeepData(): Promise<void> {
  if (!(await navigator.storage.persist().catch(() => false))) app.alerts = [...app.alerts, MAY_BE_ERASED];
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export async function connect(): Promise<void> {
  const { takeLastView, request, listen } = window.houndmaster;
  const last = await takeLastView();
  // A window that has just been reloaded may hear of a change to a campaign that it does not have yet.
  listen((message) =>
    'action' in message ? performFromMenu(message.action) : app.shelf && app.take(message.update),
  );
  if (last) {
    app.take(last);
    await painted();
  }
  const reply = await request('app.start', undefined);
  if ('error' in reply) return void (app.failure = reply.error);
  const { kind, update } = reply.value;
  app.kind = kind;
  // Opening the same campaign again would close whatever the GM has begun.
  app.take(last && last.opened === update.opened ? { ...update, opened: undefined } : update);
  if (kind === 'browser') void askToKeepData();
}
