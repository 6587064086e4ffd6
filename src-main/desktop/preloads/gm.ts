import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Message } from '../../bridge';
import { channels } from '../channels';

contextBridge.exposeInMainWorld('houndmaster', {
  request: (name, input) =>
    new Promise((resolve) => {
      // Random, so that a page does not get the replies that were meant for it before a reload.
      const ticket = crypto.randomUUID();
      ipcRenderer.send(channels.request, ticket, name, input);
      ipcRenderer.once(channels.reply(ticket), (_, reply) => resolve(reply));
    }),
  listen: (listener) => void ipcRenderer.on(channels.message, (_, message: Message) => listener(message)),
} satisfies Bridge);
