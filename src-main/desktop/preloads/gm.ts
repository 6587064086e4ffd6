import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Message } from '../../bridge';
import { channels } from '../channels';

contextBridge.exposeInMainWorld('houndmaster', {
  request: (name, input) => ipcRenderer.invoke(channels.request, name, input),
  listen: (listener) => void ipcRenderer.on(channels.message, (_, message: Message) => listener(message)),
} satisfies Bridge);
