import { refuse } from '@houndmaster/rules/refusal';
import { constants } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { STORAGE_PARTITION } from '../identity';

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

  return { copied, setAside: () => (aside ??= keep()) };
}
