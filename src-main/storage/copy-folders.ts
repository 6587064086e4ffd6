import { queue } from '@houndmaster/rules/queue';
import { bytesOf, textOf } from '../files/bytes';
import type { Folder } from '../platform/folder';
import type { Platform } from '../platform/platform';
import { atMost } from './at-most';
import { laterFirst, listCopies, writeCopy, type Copy, type CopyLabel, type CopyReason } from './copies';
import { eraseCopies, readCopy, tidy } from './parts';
import { SecondFolder } from './second-folder';

/** A campaign file, and what to label its copies with. */
export type Snapshot = Omit<CopyLabel, 'reason'> & { bytes: Uint8Array };

export type FoundCopy = Copy & { folder: Folder };

const SHELF_FILE = 'shelf.json';
const SECOND_FOLDER_NAME = 'Houndmaster backups';

const isToday = ({ time }: Copy) => new Date(time).toDateString() === new Date().toDateString();

const copiesOf = async (folder: Folder, id: string) =>
  (await listCopies(folder)).filter(({ campaignId }) => campaignId === id);

/** Keeps the copies of campaigns that live outside the database. */
export class CopyFolders {
  readonly recovery: Folder;
  readonly backups: Folder;
  second: SecondFolder | undefined;
  private erased: string[] = [];
  private readonly inTurn = queue();

  /** `changed` is called when there are other copies, or the second folder has news. */
  constructor(
    private readonly platform: Platform,
    private readonly changed: () => void,
  ) {
    this.recovery = platform.ownFolder('recovery');
    this.backups = platform.ownFolder('backups');
  }

  /** `erased` are the campaigns of which no copy may stay. */
  useSecondFolder(path: string | null, erased: string[]): void {
    this.second?.stop();
    this.erased = erased;
    const folder = path === null ? undefined : this.platform.outsideFolders?.open(path, SECOND_FOLDER_NAME);
    const { recovery, backups } = this;
    this.second =
      folder && new SecondFolder(folder, { recovery, backups, erasedIds: () => this.erased }, this.changed);
    this.announce();
  }

  /**
   * The first recovery copy of a day makes a backup of the one before it, which is how the last game ended.
   * A campaign that has no copy yet, or whose copy `endsAGame`, is backed up as it stands.
   */
  keepRecoveryCopy(snapshot: Snapshot, endsAGame = false): Promise<void> {
    return this.inTurn(async () => {
      const earlier = await copiesOf(this.recovery, snapshot.campaignId);
      if (earlier[0] && !isToday(earlier[0]) && !endsAGame) await this.keepDaily(earlier);
      await this.add(this.recovery, { ...snapshot, reason: 'recovery' }, snapshot.bytes);
      if (
        endsAGame ||
        !(await copiesOf(this.backups, snapshot.campaignId)).some(({ reason }) => reason === 'daily')
      )
        await this.keepDaily(await copiesOf(this.recovery, snapshot.campaignId));
    });
  }

  backUp(snapshot: Snapshot, reason: CopyReason): Promise<void> {
    return this.inTurn(() => this.add(this.backups, { ...snapshot, reason }, snapshot.bytes));
  }

  erase(campaignId: string): Promise<void> {
    this.erased = [...this.erased, campaignId];
    return this.inTurn(async () => {
      for (const folder of [this.recovery, this.backups]) await eraseCopies(folder, campaignId);
      this.announce();
    });
  }

  /** The copies on this computer, highest revision first. */
  async findCopies(): Promise<FoundCopy[]> {
    const found = await Promise.all(
      [this.recovery, this.backups].map(async (folder) =>
        (await listCopies(folder).catch(() => [])).map((copy) => ({ ...copy, folder })),
      ),
    );
    return found.flat().sort(laterFirst);
  }

  keepShelf(json: string): Promise<void> {
    return this.inTurn(() => this.recovery.write(SHELF_FILE, bytesOf(json)));
  }

  async readShelf(): Promise<unknown> {
    return JSON.parse(textOf(await this.recovery.read(SHELF_FILE)));
  }

  /** Waits for the copies under way, but only so long for the second folder's. */
  async settled(patienceMs: number): Promise<void> {
    await this.inTurn(() => {});
    await atMost(patienceMs, this.second?.catchUp());
  }

  /** Backs up the first of some recovery copies that is sound, under its own date, unless that has been done. */
  private async keepDaily(copies: Copy[]): Promise<void> {
    for (const copy of copies) {
      const backups = await copiesOf(this.backups, copy.campaignId);
      if (backups.some(({ reason, revision }) => reason === 'daily' && revision === copy.revision)) return;
      const bytes = await readCopy(this.recovery, copy).catch(() => undefined);
      if (bytes) return this.add(this.backups, { ...copy, reason: 'daily' }, bytes, copy.time);
    }
  }

  private async add(folder: Folder, label: CopyLabel, bytes: Uint8Array, time?: number): Promise<void> {
    await tidy(folder, label.campaignId, await writeCopy(folder, label, bytes, time));
    this.announce();
  }

  private announce(): void {
    this.changed();
    void this.second?.catchUp();
  }
}
