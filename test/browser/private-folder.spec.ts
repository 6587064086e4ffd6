import { text } from '@houndmaster/rules/model/fields';
import path from 'node:path';
import { build } from 'vite';
import { expect, test } from '../support/app';
import { ROOT } from '../support/shell';

/** Runs `work` in the back end's worker, with `createWritable` gone as it is in Safari before 26. */
async function inWorker(app, work) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: {
        entry: path.join(ROOT, 'src-main/browser/private-folder.ts'),
        name: 'bundle',
        formats: ['iife'],
      },
    },
  });
  const [worker] = app.page.workers();
  // It is given a root of its own, apart from the back end's drafts.
  await worker.evaluate(`{
    globalThis.getRoot = async () =>
      (await self.navigator.storage.getDirectory()).getDirectoryHandle('root', { create: true });
    const navigator = { storage: { getDirectory: getRoot } };
    ${output[0].code}
    delete FileSystemFileHandle.prototype.createWritable;
    globalThis.folder = bundle.privateFolder('trial');
    globalThis.bytes = (text) => new TextEncoder().encode(text);
    globalThis.text = async (...what) => new TextDecoder().decode(await folder.read(...what));
    globalThis.drafts = () => bundle.privateFolder('drafts').list();
  }`);
  return worker.evaluate(work);
}

test('a file is written, replaced, read whole or in part, and removed', async ({ app }) => {
  const seen = await inWorker(app, async () => {
    await folder.write('a', bytes('a longer first text'));
    await folder.write('a', bytes('good dog'));
    await folder.write('b', bytes(''));
    await folder.remove('b');
    return [await folder.list(), await text('a'), await text('a', 4), await text('a', 99), await drafts()];
  });
  expect(seen).toEqual([['a'], 'good dog', 'good', 'good dog', []]);
});

test('a short write keeps the old file, and leaves no new one', async ({ app }) => {
  const seen = await inWorker(app, async () => {
    const failure = (name) => folder.write(name, bytes('short')).catch((error) => error.name);
    await folder.write('a', bytes('good'));
    const { write } = FileSystemSyncAccessHandle.prototype;
    FileSystemSyncAccessHandle.prototype.write = function (contents) {
      return write.call(this, contents.subarray(1));
    };
    return [await failure('a'), await failure('b'), await folder.list(), await text('a'), await drafts()];
  });
  expect(seen).toEqual(['QuotaExceededError', 'QuotaExceededError', ['a'], 'good', []]);
});

test('a file is replaced even where nothing may be moved onto one, and a dead tab’s draft goes', async ({
  app,
}) => {
  const seen = await inWorker(app, async () => {
    const root = await getRoot();
    await (await root.getDirectoryHandle('drafts', { create: true })).getFileHandle('left', { create: true });
    const { move } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.move = async function (to, name) {
      if (await to.getFileHandle(name).catch(() => false)) throw new DOMException('', 'UnknownError');
      return move.call(this, to, name);
    };
    await folder.write('a', bytes('old'));
    await folder.write('a', bytes('new'));
    return [await folder.list(), await text('a'), await drafts()];
  });
  expect(seen).toEqual([['a'], 'new', []]);
});
