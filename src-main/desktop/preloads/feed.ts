import { contextBridge, ipcRenderer } from 'electron';
import type { Feed } from '../../bridge';
import { channels } from '../channels';

contextBridge.exposeInMainWorld('houndmasterFeed', {
  listen: (listener) => void ipcRenderer.on(channels.feed, (_, json: string) => listener(json)),
} satisfies Feed);
