import { ipcRenderer } from 'electron';
import { Line } from '../../line';
import { openDexieStore } from '../../storage/dexie-store';
import { channels } from '../channels';

// The page itself is blank and runs no script: the store lives here, out of any page's reach.
ipcRenderer.once(channels.storePort, ({ ports: [port] }) => port && Line.on(port, openDexieStore()));
