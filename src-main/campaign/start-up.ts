import { Refusal, refuse } from '@houndmaster/rules/refusal';
import { formatVersion, refuseIfNewer } from '../files/format';
import type { Platform } from '../platform/platform';
import { isDamage, isDiskFull, namedError, readOne, STORE_LOST } from '../platform/store';
import type { CopyFolders } from '../storage/copy-folders';
import { SHELF_KEY } from './keys';
import { migrateStore } from './migration';
import { recoverCampaigns, storedRevisions } from './recovery';
import { emptyShelf, shelfFrom, type Shelf } from './shelf';
import { StoredCampaign } from './stored-campaign';
import { Writer } from './writer';

export interface Opening {
  writer: Writer;
  shelf: Shelf;
  open: StoredCampaign | undefined;
  /** The campaigns that are ahead of their newest good copies. */
  uncopiedIds: string[];
  alerts: string[];
}

const UPGRADED =
  'Your campaigns have been brought up to date for this version, and a backup of each was made first. Earlier actions can no longer be undone, and any roll that was waiting for a die is cancelled.';

/** Opens the store, starting it afresh if it is past reading, and makes good from the copies whatever it has lost. */
export async function startUp(
  platform: Platform,
  folders: CopyFolders,
  knownDamaged = false,
): Promise<Opening> {
  try {
    if (!knownDamaged) return await openStore(platform, folders);
  } catch (error) {
    if (isDiskFull(error as Error))
      refuse(
        'The disk is full, so the saved data cannot be opened. It has not been touched. Free some space and start again.',
      );
    if (error instanceof Refusal) throw error;
    // Only real damage may set a store aside, and with no copies the store is all there is.
    if (!isDamage(error as Error) || !(await folders.findCopies()).length)
      refuse(
        `The saved data could not be opened, and has not been touched. If Houndmaster is already running, close it and start again. (${(error as Error).message})`,
      );
  }
  await platform.setStoreAside();
  await platform.eraseStore();
  return openStore(platform, folders);
}

async function openStore(platform: Platform, folders: CopyFolders): Promise<Opening> {
  const [writer, stored, copies] = await Promise.all([
    Writer.open(platform.store),
    readShelf(platform, folders),
    folders.findCopies(),
  ]);
  const upgrading = stored.version < formatVersion();
  const current = upgrading ? await migrateStore(writer, folders, stored) : stored;
  const { shelf, alerts } = await recoverCampaigns(platform, writer, current, copies);
  if (upgrading && stored.campaigns.length) alerts.unshift(UPGRADED);
  const open = shelf.openId === null ? undefined : await StoredCampaign.load(writer, shelf.openId);
  const revisions = await storedRevisions(writer);
  const isCopied = (id: string) =>
    !alerts.length &&
    copies.some(
      ({ campaignId, revision, reason }) =>
        campaignId === id && reason === 'recovery' && revision === revisions.get(id),
    );
  return {
    writer,
    shelf,
    open,
    uncopiedIds: shelf.campaigns.map(({ id }) => id).filter((id) => !isCopied(id)),
    alerts,
  };
}

/** The store's shelf or, for an empty store, the copy of it. */
async function readShelf({ store }: Platform, folders: CopyFolders): Promise<Shelf> {
  const json = await readOne(store, SHELF_KEY);
  const found = (json ? JSON.parse(json) : await folders.readShelf().catch(() => undefined)) as
    Partial<Shelf> | undefined;
  refuseIfNewer(found?.version ?? 1, 'The saved data on this computer');
  const shelf = shelfFrom(found);
  if (json && !shelf) throw namedError(STORE_LOST, 'The list of campaigns is past reading.');
  return json && shelf ? shelf : { ...(shelf ?? emptyShelf()), version: formatVersion() };
}
