import { perform } from './actions.svelte';
import { app } from './state.svelte';

export async function connect(): Promise<void> {
  const reply = await window.houndmaster.request('app.start', undefined);
  if ('error' in reply) return void (app.failure = reply.error);
  app.kind = reply.value.kind;
  app.take(reply.value.update);
  window.houndmaster.listen((message) =>
    'update' in message ? app.take(message.update) : perform(message.action),
  );
}
