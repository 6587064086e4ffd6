import './jitless';
import { refuse } from '@houndmaster/rules/refusal';
import { Library } from '../campaign/library';
import type { NamedFile, Platform } from '../platform/platform';
import { Rpc } from '../platform/rpc';
import { answer } from '../requests/answer';
import type { Context } from '../requests/request';
import { openDexieStore } from '../storage/dexie-store';
import { playerTab } from './player-tab';
import { browserPrinter } from './printer';
import { privateFolder } from './private-folder';

/** Long enough for the tab's own worker to let go after a reload. */
const LOCK_WAIT_MS = 2000;

const page = Rpc.on(self as unknown as Worker, {
  async answer(name: unknown, input: unknown) {
    const context = await started;
    return context
      ? answer(context, name, input)
      : {
          error:
            'Houndmaster is already open in another tab. Use that one, or close it and reload this page.',
        };
  },
});

function start(): Context {
  const store = openDexieStore();
  const platform: Platform = {
    kind: 'browser',
    store,
    printer: browserPrinter(),
    playerScreen: playerTab(),
    setStoreAside: async () => undefined,
    eraseStore: store.erase,
    ownFolder: privateFolder,
    pickFile: (_, kinds) =>
      page.call<NamedFile | undefined>('pickFile', kinds).catch(({ message }: Error) => refuse(message)),
    async saveFile(name, _, make) {
      await page.call('download', name, await make());
      return name;
    },
  };
  const library = new Library(platform);
  library.subscribe((update) => void page.call('deliver', { update }));
  return { library, platform };
}

// One tab at a time holds the store, for as long as it lives.
const started = new Promise<Context | undefined>((resolve) => {
  navigator.locks
    .request(
      'houndmaster',
      { signal: AbortSignal.timeout(LOCK_WAIT_MS) },
      () => new Promise(() => resolve(start())),
    )
    .catch(() => resolve(undefined));
});
