import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, LastView, Message } from '../../bridge';
import { channels } from '../channels';

// It is on its way while the page's scripts load.
let lastView: Promise<LastView | undefined> | undefined = ipcRenderer.invoke(channels.lastView);

contextBridge.exposeInMainWorld('houndmaster', {
  async takeLastView() {
    const view = lastView;
    lastView = undefined;
    return view;
  },
  request: (name, input) =>
    new Promise((resolve) => {
      // Random, so that a page does not get the replies that were meant for it before a reload.
      const ticket = crypto.randomUUID();
      ipcRenderer.send(channels.request, ticket, name, input);
      ipcRenderer.once(channels.reply(ticket), (_, reply) => resolve(reply));
    }),
  listen: (listener) => void ipcRenderer.on(channels.message, (_, message: Message) => listener(message)),
} satisfies Bridge);
