// The back end is loaded only when it is needed, so that a launch can paint its last view first.
import type { BrowserWindow } from 'electron';
import type { Message } from '../bridge';
import type { BackEnd } from './back-end';
import type { Answer } from './gate';
import type { watchOpenedFiles } from './opened-files';
import { finishBeforeQuitting } from './quitting';
import { StoragePage } from './storage-page';
import { guardStoreFiles } from './store-files';

export function lateBackEnd(
  gmWindow: BrowserWindow,
  dataFolder: string,
  openedFiles: ReturnType<typeof watchOpenedFiles>,
  send: (message: Message) => void,
): { start(): unknown; answer: Answer } {
  let store: StoragePage | undefined;
  let backEnd: Promise<BackEnd> | undefined;

  async function load(): Promise<BackEnd> {
    // The rules load while the storage page's process starts.
    store = new StoragePage(guardStoreFiles(dataFolder));
    return (await import('./back-end')).startBackEnd(gmWindow, store, openedFiles, send);
  }
  const start = () => (backEnd ??= load());

  /** What the GM does on the last view waits until the window has been told what is stored, or has closed. */
  let early: Promise<unknown>[] | undefined = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve)).then(() => {
    const waiting = early;
    early = undefined;
    return waiting ?? [];
  });
  gmWindow.on('closed', release);

  const answer: Answer = (name, input) => {
    const ask = async () => (await start()).answer(name, input);
    // Its reply must be on its way before any change is.
    if (name === 'app.start') return ask().finally(() => setImmediate(release));
    if (!early) return ask();
    const reply = released.then(ask);
    early.push(reply);
    return reply;
  };

  finishBeforeQuitting(gmWindow, {
    async finishCopies() {
      release();
      await Promise.all(await released);
      await (await backEnd)?.finishCopies();
    },
    retireStore: () => store?.retire(),
  });
  return { start, answer };
}
