import { queue } from '@houndmaster/rules/queue';
import type { Folder } from '../platform/folder';
import type { Platform } from '../platform/platform';
import { listCopies, writeCopy, type Copy, type CopyLabel, type CopyReason } from './copies';
import { expired } from './rotation';

/** A campaign file, and what to label its copies with. */
export type Snapshot = Omit<CopyLabel, 'reason'> & { text: string };

export type FoundCopy = Copy & { folder: Folder };

const SHELF_FILE = 'shelf.json';
const SECOND_FOLDER_NAME = 'Houndmaster backups';

const isToday = ({ time }: Copy) => new Date(time).toDateString() === new Date().toDateString();
const copiesOf = async (folder: Folder, id: string) =>
  (await listCopies(folder)).filter(({ campaignId }) => campaignId === id);

async function addCopy(folder: Folder, snapshot: Snapshot, reason: CopyReason): Promise<void> {
  await writeCopy(folder, { ...snapshot, reason }, snapshot.text);
  for (const { file } of expired(await copiesOf(folder, snapshot.campaignId))) await folder.remove(file);
}

async function addDailyCopy(folder: Folder, snapshot: Snapshot): Promise<void> {
  const copies = await copiesOf(folder, snapshot.campaignId);
  if (!copies.some((copy) => copy.reason === 'daily' && isToday(copy)))
    await addCopy(folder, snapshot, 'daily');
}

/** Keeps the copies of campaigns that live outside the database. */
export class CopyFolders {
  readonly recovery: Folder;
  readonly backups: Folder;
  second: Folder | undefined;
  /** Why the second folder's last copy failed, if it did. */
  secondProblem: string | undefined;
  private readonly inTurn = queue();
  private readonly inSecondTurn = queue();

  constructor(private readonly platform: Platform) {
    this.recovery = platform.ownFolder('recovery');
    this.backups = platform.ownFolder('backups');
  }

  useSecondFolder(path: string | null): void {
    this.second = path === null ? undefined : this.platform.outsideFolders?.open(path, SECOND_FOLDER_NAME);
    this.secondProblem = undefined;
  }

  /** Writes a recovery copy, and the day's backup if there is none yet. */
  keepUp(snapshot: Snapshot): Promise<void> {
    this.inSecondFolder(async (folder) => {
      await addCopy(folder, snapshot, 'recovery');
      await addDailyCopy(folder, snapshot);
    });
    return this.inTurn(async () => {
      await addCopy(this.recovery, snapshot, 'recovery');
      await addDailyCopy(this.backups, snapshot);
    });
  }

  backUp(snapshot: Snapshot, reason: CopyReason): Promise<void> {
    this.inSecondFolder((folder) => addCopy(folder, snapshot, reason));
    return this.inTurn(() => addCopy(this.backups, snapshot, reason));
  }

  /** The copies on this computer, highest revision first. */
  async findCopies(): Promise<FoundCopy[]> {
    const found = await Promise.all(
      [this.recovery, this.backups].map(async (folder) =>
        (await listCopies(folder).catch(() => [])).map((copy) => ({ ...copy, folder })),
      ),
    );
    return found.flat().sort((a, b) => b.revision - a.revision);
  }

  keepShelf(json: string): Promise<void> {
    return this.inTurn(() => this.recovery.write(SHELF_FILE, new TextEncoder().encode(json)));
  }

  async readShelf(): Promise<unknown> {
    return JSON.parse(new TextDecoder().decode(await this.recovery.read(SHELF_FILE)));
  }

  /** Waits for the copies under way, but never long for the second folder's. */
  async settled(): Promise<void> {
    await this.inTurn(() => {});
    await Promise.race([this.inSecondTurn(() => {}), new Promise((resolve) => setTimeout(resolve, 3000))]);
  }

  /** Nothing waits on the second folder, and its failures are only noted. */
  private inSecondFolder(work: (folder: Folder) => Promise<void>): void {
    const folder = this.second;
    if (!folder) return;
    this.inSecondTurn(() => work(folder)).then(
      () => (this.secondProblem = undefined),
      (error: Error) => (this.secondProblem = error.message),
    );
  }
}
