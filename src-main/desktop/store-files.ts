import { refuse } from '@houndmaster/rules/refusal';
import { constants, statfsSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { STORAGE_PARTITION } from '../identity';
import { namedError } from '../platform/store';

const SPARE_BYTES = 8 * 1024 * 1024;

/** Chromium erases a damaged store as it opens it, so the store's files are copied at launch, in case they are wanted. */
export function guardStoreFiles(dataFolder: string) {
  const store = path.join(dataFolder, 'Partitions', STORAGE_PARTITION.replace('persist:', ''), 'IndexedDB');
  const atLaunch = path.join(dataFolder, 'store-at-launch');
  const discard = () => rm(atLaunch, { recursive: true, force: true });
  // A store that is not there, or a disk too full for the copy, must not stop the app from starting.
  const copied = discard()
    .then(() => cp(store, atLaunch, { recursive: true, mode: constants.COPYFILE_FICLONE }))
    .then(
      () => 'copied',
      (error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT'
          ? 'missing'
          : discard().then(
              () => 'failed',
              () => 'failed',
            ),
    );
  let aside: Promise<string | undefined> | undefined;

  async function keep(): Promise<string | undefined> {
    if ((await copied) === 'missing') return undefined;
    if ((await copied) === 'failed')
      refuse(
        'The database is damaged, and there is no room to set it aside. Free some disk space and start again.',
      );
    const kept = path.join(dataFolder, 'damaged', new Date().toISOString().replace(/:|\.\d+/g, ''));
    await mkdir(path.dirname(kept), { recursive: true });
    await rename(atLaunch, kept);
    return kept;
  }

  return {
    /** Settles when the store may be opened. */
    ready: copied.then(() => startFreshLogs(store)).catch(() => {}),
    setAside: () => (aside ??= keep()),

    /** A write that LevelDB cannot finish may spoil the store, so one that might not fit is never begun. */
    checkRoomFor(bytes: number): void {
      const { bavail, bsize } = statfsSync(dataFolder);
      if (bavail * bsize < bytes * 2 + SPARE_BYTES)
        throw namedError('QuotaExceededError', 'The disk is full.');
    },
  };
}

/**
 * A crash can leave half a record at the end of LevelDB's log. Chromium opens that happily and appends to it,
 * and at the launch after finds the log corrupt and erases the store. An empty, later log makes it move on.
 */
async function startFreshLogs(store: string): Promise<void> {
  for (const database of (await readdir(store)).filter((name) => name.endsWith('.leveldb'))) {
    const numbers = (await readdir(path.join(store, database))).map((file) =>
      Number(/\d{6,}/.exec(file)?.[0] ?? 0),
    );
    // Past the numbers that LevelDB will give to tables as it recovers.
    const next = String(Math.max(...numbers) + 100).padStart(6, '0');
    await writeFile(path.join(store, database, `${next}.log`), '');
  }
}

export type StoreFiles = ReturnType<typeof guardStoreFiles>;
