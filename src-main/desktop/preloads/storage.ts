import { ipcRenderer } from 'electron';
import { Rpc } from '../../platform/rpc';
import { openDexieStore } from '../../storage/dexie-store';
import { channels } from '../channels';

// The page itself is blank and runs no script: the store lives here, out of any page's reach.
ipcRenderer.once(channels.storePort, ({ ports: [port] }) => port && Rpc.on(port, openDexieStore()));
