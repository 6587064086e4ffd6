import { app } from 'electron';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Message } from '../bridge';
import { importable } from '../files/kinds';
import { readUserFile } from '../node/disk-files';
import type { NamedFile } from '../platform/platform';
import { openedFiles } from '../requests/opened-files';
import type { Context } from '../requests/request';

/** The command line also holds switches and the app's own path. Some Linux desktops give a file as a URL. */
const filesAmong = (argv: string[], folder: string): string[] =>
  argv
    .filter((word) => !word.startsWith('--'))
    .filter((word) => importable.extensions.includes(path.extname(word).slice(1).toLowerCase()))
    .map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : path.resolve(folder, word)));

/** Call it before the app is ready, since macOS names its files that early. */
export function watchOpenedFiles(): { deliverTo(context: Context, send: (message: Message) => void): void } {
  const waiting: (() => Promise<NamedFile>)[] = [];
  let tellPage = () => {};

  function open(files: string[]): void {
    waiting.push(...files.map((file) => () => readUserFile(file)));
    if (files.length) tellPage();
  }

  open(filesAmong(process.argv, process.cwd()));
  app.on('second-instance', (_, argv, folder) => open(filesAmong(argv, folder)));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open([file]);
  });

  return {
    deliverTo({ library }, send) {
      openedFiles.set(library, waiting);
      // A page that is still loading misses this, and asks for itself once it is up.
      tellPage = () => send({ action: 'file.opened' });
    },
  };
}
