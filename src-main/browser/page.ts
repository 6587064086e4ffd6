// Gives the page the same bridge that the desktop's preload does, with the back end in a worker.
import { checkUnreadFileSize } from '@houndmaster/rules/limits';
import type { Bridge, Message } from '../bridge';
import type { FileKind, NamedFile } from '../platform/platform';
import { Rpc } from '../platform/rpc';

const listeners: ((message: Message) => void)[] = [];

/** What the worker cannot do for itself. */
const pageServices = {
  deliver(message: Message): void {
    for (const listener of listeners) listener(message);
  },

  async pickFile(kinds: FileKind[]): Promise<NamedFile | undefined> {
    const accept = kinds.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`)).join();
    const input = Object.assign(document.createElement('input'), { type: 'file', accept });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    const file = input.files?.[0];
    if (!file) return undefined;
    checkUnreadFileSize(file.name, file.size);
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  },

  download(name: string, contents: Uint8Array<ArrayBuffer> | string): void {
    const href = URL.createObjectURL(new Blob([contents]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

const worker = Rpc.on(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), pageServices);

Object.assign(window, {
  houndmaster: {
    takeLastView: async () => undefined,
    request: (name, input) => worker.call('answer', name, input),
    listen: (listener) => void listeners.push(listener),
  } satisfies Bridge,
});
