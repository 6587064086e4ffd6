import { MessageChannelMain, type BrowserWindow } from 'electron';
import { STORAGE_PARTITION } from '../identity';
import { Rpc } from '../platform/rpc';
import { namedError, type Commit, type Range, type Store, type StoredRecord } from '../platform/store';
import { channels } from './channels';
import { packed, unpacked, type Packed } from './packed-values';
import type { StoreFiles } from './store-files';
import { openWindow } from './windows';

const PAGE_GONE = 'StoragePageGone';
const TRIES = 3;

interface Page {
  window: BrowserWindow;
  ready: Promise<Rpc>;
}

/** The main process has no IndexedDB, so it keeps a hidden page that does, and is that page's only client. */
export class StoragePage implements Store {
  private current: Page | undefined;

  private retired = false;

  constructor(readonly files: StoreFiles) {
    this.current = this.open();
  }

  async read(range: Range): Promise<StoredRecord[]> {
    return (await this.call<StoredRecord<Packed>[]>('read', range)).map(unpacked);
  }

  async commit(commit: Commit): Promise<void> {
    this.files.checkRoomFor(commit.writes.reduce((bytes, [, value]) => bytes + (value?.length ?? 0) * 2, 0));
    const writes = await Promise.all(commit.writes.map(packed));
    return this.call('commit', { ...commit, writes } satisfies Commit<Packed>);
  }

  /** For a quit. A new page would keep the app alive with no window, so later calls are never answered. */
  retire(): void {
    this.retired = true;
  }

  /** The next call starts a new page. */
  close(): void {
    const window = this.current?.window;
    this.current = undefined;
    if (window && !window.isDestroyed()) window.destroy();
  }

  /** A commit's serial makes it safe to send again after the page has died. */
  private async call<Result>(method: keyof Store, argument: unknown): Promise<Result> {
    for (let tries = 1; ; tries++) {
      if (this.retired) return new Promise(() => {});
      const page = (this.current ??= this.open());
      try {
        return await (await page.ready).call<Result>(method, argument);
      } catch (error) {
        if ((error as Error).name !== PAGE_GONE || tries === TRIES) throw error;
        if (this.current === page) this.close();
      }
    }
  }

  private open(): Page {
    const { window, loaded } = openWindow({
      page: 'storage.html',
      preload: 'storage',
      partition: STORAGE_PARTITION,
      show: false,
      paintWhenInitiallyHidden: false,
      width: 1,
      height: 1,
    });
    const { port1, port2 } = new MessageChannelMain();
    const rpc = new Rpc((call) => port1.postMessage(call));
    const gone = namedError(PAGE_GONE, 'The storage page stopped.');
    const hangUp = () => {
      if (this.current?.window === window) this.close();
      rpc.hangUp(gone);
    };
    port1.on('message', ({ data }) => rpc.receive(data));
    port1.start();
    window.webContents.on('render-process-gone', hangUp);
    window.on('closed', hangUp);
    const ready = Promise.all([loaded, this.files.ready]).then(() => {
      window.webContents.postMessage(channels.storePort, null, [port2]);
      return rpc;
    });
    return { window, ready: ready.catch(() => Promise.reject(gone)) };
  }
}
