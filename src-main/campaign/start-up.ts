import { Refusal, refuse } from '@houndmaster/rules/refusal';
import { readCampaignFile, type CampaignFile } from '../files/campaign-file';
import { formatVersion, refuseIfNewer } from '../files/format';
import type { Platform } from '../platform';
import { listCopies, readCopy, type Copy } from '../storage/copies';
import type { Folder } from '../storage/folder';
import type { Keeper } from '../storage/keeper';
import { readOne, under } from '../storage/store';
import type { Head } from './history';
import { HEADS, SHELF_KEY } from './keys';
import { emptyShelf, shelfSchema, withEntry, type Shelf } from './shelf';
import { installation, StoredCampaign } from './stored-campaign';
import { Writer } from './writer';

export interface Opening {
  writer: Writer;
  shelf: Shelf;
  open: StoredCampaign | undefined;
  /** The open campaign is ahead of its newest copy. */
  uncopied: boolean;
  alerts: string[];
}

type FoundCopy = Copy & { folder: Folder };

/** Opens the store, and makes good from the copies whatever it has lost. */
export async function startUp(platform: Platform, keeper: Keeper, knownDamaged = false): Promise<Opening> {
  const copies = await findCopies(keeper);
  try {
    if (!knownDamaged) return await openStore(platform, keeper, copies);
  } catch (error) {
    // A refusal, such as a newer format or a full disk, is no sign of damage; and with no copies the store is all there is.
    if (error instanceof Refusal || !copies.length) throw error;
  }
  await platform.setStoreAside();
  await platform.eraseStore();
  return openStore(platform, keeper, copies);
}

async function findCopies(keeper: Keeper): Promise<FoundCopy[]> {
  const found = await Promise.all(
    [keeper.recovery, keeper.backups].map(async (folder) =>
      (await listCopies(folder).catch(() => [])).map((copy) => ({ ...copy, folder })),
    ),
  );
  return found.flat().sort((a, b) => b.revision - a.revision);
}

async function openStore(platform: Platform, keeper: Keeper, copies: FoundCopy[]): Promise<Opening> {
  const { store } = platform;
  const [writer, shelfJson] = await Promise.all([Writer.open(store), readOne(store, SHELF_KEY)]);
  const stored = (shelfJson ? JSON.parse(shelfJson) : await keeper.readShelf().catch(() => undefined)) as
    Partial<Shelf> | undefined;
  refuseIfNewer(stored?.version ?? 1, 'The saved data on this computer');
  let shelf = shelfJson
    ? shelfSchema.parse(stored)
    : { ...(shelfSchema.safeParse(stored).data ?? emptyShelf()), version: formatVersion() };
  if (shelf.version < formatVersion()) {
    shelf = await migrate(writer, keeper, shelf).catch(({ message }: Error) =>
      refuse(`The saved data could not be brought up to date, and has not been touched. (${message})`),
    );
  }
  const heads = await store.read(under(HEADS));
  const revisions = new Map(
    heads.map(([key, json]) => [key.slice(HEADS.length), (JSON.parse(json) as Head).revision]),
  );

  const alerts: string[] = [];
  for (const id of new Set([
    ...shelf.campaigns.map(({ id }) => id),
    ...copies.map(({ campaignId }) => campaignId),
  ])) {
    const newer = copies.filter(
      (copy) => copy.campaignId === id && copy.revision > (revisions.get(id) ?? -1),
    );
    if (!newer.length && revisions.has(id)) continue;
    const aside = await platform.setStoreAside();
    const good = await firstGoodCopy(newer);
    if (good) {
      shelf = withEntry(
        { ...shelf, openId: shelf.openId ?? (stored ? null : id) },
        { id, name: good.file.campaign.info.name },
      );
      // Numbered past the damaged copies too, so that none of them outranks what follows.
      const { writes, clear } = installation(good.file, (newer[0] ?? good.copy).revision);
      await writer.commit([...writes, [SHELF_KEY, JSON.stringify(shelf)]], clear);
      alerts.push(recoveryAlert(good, { older: revisions.has(id), skipped: good.copy !== newer[0], aside }));
    } else if (!revisions.has(id)) {
      const name = shelf.campaigns.find((entry) => entry.id === id)?.name ?? newer[0]?.name;
      alerts.push(
        `“${name}” is missing from the database, and no copy of it on this computer can be read. If you have a campaign file or a second backup folder, import it from there.`,
      );
      shelf = {
        ...shelf,
        campaigns: shelf.campaigns.filter((entry) => entry.id !== id),
        openId: shelf.openId === id ? null : shelf.openId,
      };
    }
  }

  const open = shelf.openId === null ? undefined : await StoredCampaign.load(writer, shelf.openId);
  const uncopied =
    !!open &&
    !copies.some(
      ({ campaignId, revision }) => campaignId === shelf.openId && revision === open.head.revision,
    );
  return { writer, shelf, open, uncopied: uncopied || alerts.length > 0, alerts };
}

async function firstGoodCopy(copies: FoundCopy[]): Promise<{ copy: Copy; file: CampaignFile } | undefined> {
  for (const copy of copies) {
    const text = await readCopy(copy.folder, copy).catch(() => undefined);
    // A sound copy that is refused comes from a newer version, which must stop the start rather than be passed over.
    if (text) return { copy, file: readCampaignFile(text) };
  }
  return undefined;
}

function recoveryAlert(
  { copy, file }: { copy: Copy; file: CampaignFile },
  { older, skipped, aside }: { older: boolean; skipped: boolean; aside?: string },
): string {
  return [
    `The database ${older ? 'had fallen behind' : 'was missing or damaged'}, so “${file.campaign.info.name}” was recovered from its copy of ${new Date(copy.time).toLocaleString()}.`,
    skipped && 'A later copy was damaged, so the last few actions may be missing.',
    'Undo starts afresh.',
    aside && `What was left of the database is kept in ${aside}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Backs every campaign up, then rewrites them all in one commit. */
async function migrate(writer: Writer, keeper: Keeper, old: Shelf): Promise<Shelf> {
  const installations = [];
  for (const { id } of old.campaigns) {
    const snapshot = await (await StoredCampaign.load(writer, id)).snapshot(old.version);
    await keeper.backUp(snapshot, 'migration');
    installations.push(installation(readCampaignFile(snapshot.text), snapshot.revision + 1));
  }
  const shelf = { ...old, version: formatVersion() };
  await writer.commit(
    [...installations.flatMap(({ writes }) => writes), [SHELF_KEY, JSON.stringify(shelf)]],
    installations.flatMap(({ clear }) => clear),
  );
  return shelf;
}
