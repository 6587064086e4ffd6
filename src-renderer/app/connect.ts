import { performFromMenu } from './actions.svelte';
import { app } from './state.svelte';

const MAY_BE_ERASED =
  'This browser has not agreed to keep your campaigns. It may erase them, with their backups, if the disk runs low or you stay away for some days. Export your campaign after each game.';

/** A window that is covered or minimised never paints. */
const PAINT_PATIENCE_MS = 1000;

async function askToKeepData(): Promise<void> {
  if (!(await navigator.storage.persist().catch(() => false))) app.alerts = [...app.alerts, MAY_BE_ERASED];
}

const firstPaint = () =>
  new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }));

/** Shows the last view, if there is one, and returns the state that it is of. The back end is left alone until that is painted. */
async function showLastView(): Promise<string | undefined> {
  const last = await window.houndmaster.takeLastView();
  if (!last) return undefined;
  app.take({ ...last, opened: new TextDecoder().decode(last.opened) });
  app.isFirstFrame = true;
  await Promise.race([firstPaint(), new Promise((resolve) => setTimeout(resolve, PAINT_PATIENCE_MS))]);
  app.isFirstFrame = false;
  return last.state;
}

export async function connect(): Promise<void> {
  // A window that has just been reloaded may hear of a change to a campaign that it does not have yet.
  window.houndmaster.listen((message) =>
    'action' in message ? performFromMenu(message.action) : app.shelf && app.take(message.update),
  );
  // One that cannot be read is no loss, since the store has it all.
  const shown = await showLastView().catch(() => undefined);
  const reply = await window.houndmaster.request('app.start', shown);
  if ('error' in reply) return void (app.failure = reply.error);
  const { kind, update } = reply.value;
  app.kind = kind;
  app.take(update);
  // For the benchmark: from now on, an action is stored without waiting.
  performance.mark('store open');
  if (kind === 'browser') void askToKeepData();
}
