import { queue } from '@houndmaster/rules/queue';
import { refuse } from '@houndmaster/rules/refusal';
import type { CampaignFile } from '../files/campaign-file';
import type { Platform } from '../platform/platform';
import { readOne, STORE_LOST, type Write } from '../platform/store';
import type { CopyReason } from '../storage/copies';
import { CopyFolders } from '../storage/copy-folders';
import { historyOf, type Head } from './history';
import { keysOf, SHELF_KEY } from './keys';
import { firstGoodCopy } from './recovery';
import { Session } from './session';
import { emptyShelf, withEntry, type Shelf } from './shelf';
import { startUp } from './start-up';
import { installation, StoredCampaign } from './stored-campaign';
import type { Update } from './update';
import type { Writer } from './writer';

/** How long after a change its recovery copy is begun. */
const COPY_DELAY_MS = 1500;
const COPY_RETRY_MS = 10_000;

/** All the campaigns on this computer, and the one that is open. Use it only inside `inTurn`. */
export class Library {
  readonly folders: CopyFolders;
  shelf: Shelf = emptyShelf();
  alerts: string[] = [];
  session: Session | undefined;
  private writer!: Writer;
  private started: Promise<void>;
  private copyTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly queue = queue();
  private readonly listeners = new Set<(update: Update) => void>();

  constructor(private readonly platform: Platform) {
    this.folders = new CopyFolders(platform);
    this.started = this.start();
    // The first request reports a failure to start.
    this.started.catch(() => {});
  }

  /** Jobs run one at a time, so none sees a change that is not yet stored. */
  inTurn<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    return this.queue(async () => {
      await this.started;
      try {
        return await job();
      } catch (error) {
        if ((error as Error).name !== STORE_LOST) throw error;
        await this.recover();
        return refuse('That was not saved, because the database had to be recovered. Please do it again.');
      }
    });
  }

  withSession<Result>(job: (session: Session) => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(() => job(this.session ?? refuse('Open a campaign first.')));
  }

  /** Listeners are called in turn, so they may read the open campaign. */
  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** All that a new window needs. */
  everything(): Update {
    const stored = this.session?.stored;
    return {
      shelf: this.shelf,
      opened: stored?.json() ?? null,
      history: stored && historyOf(stored.head),
      alerts: this.alerts,
    };
  }

  async saveShelf(shelf: Shelf): Promise<void> {
    await this.storeShelf(shelf);
    this.publish({ shelf });
  }

  private async storeShelf(
    shelf: Shelf,
    { writes = [], clear }: { writes?: Write[]; clear?: string[] } = {},
  ): Promise<void> {
    const json = JSON.stringify(shelf);
    await this.writer.commit([...writes, [SHELF_KEY, json]], clear);
    if (shelf.secondFolder !== this.shelf.secondFolder) this.folders.useSecondFolder(shelf.secondFolder);
    this.shelf = shelf;
    this.folders.keepShelf(json).catch((error: Error) => this.copyFailed(error));
  }

  async load(id: string): Promise<StoredCampaign> {
    if (!this.shelf.campaigns.some((entry) => entry.id === id)) refuse('There is no such campaign.');
    return this.session?.stored.campaign.info.id === id
      ? this.session.stored
      : StoredCampaign.load(this.writer, id);
  }

  async open(id: string | null, shelf = this.shelf): Promise<void> {
    await this.copyNow();
    const stored = id === null ? undefined : await this.load(id);
    await this.storeShelf({ ...shelf, openId: id });
    this.begin(stored);
  }

  /** Stores a whole campaign, in place of any with its id, and opens it. */
  async install(file: CampaignFile): Promise<void> {
    await this.copyNow();
    const { id, name } = file.campaign.info;
    const replaced = await readOne(this.writer.store, keysOf(id).head);
    const revision = replaced ? (JSON.parse(replaced) as Head).revision + 1 : 1;
    await this.storeShelf(
      withEntry({ ...this.shelf, openId: id }, { id, name, deleted: false }),
      installation(file, revision),
    );
    this.begin(await StoredCampaign.load(this.writer, id));
    this.copySoon();
  }

  /** Of the open campaign, unless another is named. */
  async backUp(reason: CopyReason, id = this.shelf.openId): Promise<void> {
    if (id === null) return;
    await this.folders.backUp(await (await this.load(id)).snapshot(), reason).catch((error: Error) => {
      refuse(`A backup could not be written, so nothing has changed. (${error.message})`);
    });
  }

  copySoon(delay = COPY_DELAY_MS): void {
    this.copyTimer ??= setTimeout(() => void this.inTurn(() => this.copyNow()).catch(() => {}), delay);
  }

  /** Begins the recovery copy that is due, if one is. Play goes on while the file is written. */
  async copyNow(): Promise<void> {
    if (!this.copyTimer) return;
    clearTimeout(this.copyTimer);
    this.copyTimer = undefined;
    const snapshot = await this.session?.stored.snapshot();
    if (snapshot) this.folders.keepUp(snapshot).catch((error: Error) => this.copyFailed(error));
  }

  async finishCopies(): Promise<void> {
    // If the store turns out to be lost, its recovery has written the copy.
    await this.inTurn(() => this.copyNow()).catch(() => {});
    await this.folders.settled();
  }

  private async start(knownDamaged = false): Promise<void> {
    const { writer, shelf, open, uncopied, alerts } = await startUp(
      this.platform,
      this.folders,
      knownDamaged,
    );
    Object.assign(this, { writer, shelf, alerts });
    this.folders.useSecondFolder(shelf.secondFolder);
    this.begin(open, knownDamaged);
    if (uncopied) this.copySoon();
  }

  /** For a store that is lost during play: memory is the newest copy, so the store is kept until that is written out. */
  private async recover(): Promise<void> {
    const copies = (await this.folders.findCopies()).filter(
      ({ campaignId }) => campaignId === this.shelf.openId,
    );
    this.session?.stored.journal.fillInFromCopy((await firstGoodCopy(copies))?.file.journal ?? []);
    const snapshot = await this.session?.stored.snapshot();
    if (snapshot) {
      await this.folders
        .keepUp(snapshot)
        .catch(({ message }: Error) =>
          refuse(`That was not saved, and nothing has changed: the disk is full or failing. (${message})`),
        );
    }
    this.started = this.start(true);
    await this.started;
  }

  /** At launch nobody is listening yet, and the window asks for everything itself. */
  private begin(stored: StoredCampaign | undefined, announce = true): void {
    this.session = stored && new Session(stored, (update) => this.changed(update, stored));
    this.publish(announce ? this.everything() : { shelf: this.shelf });
  }

  private changed(update: Update, { campaign: { info } }: StoredCampaign): void {
    if (update.changes?.length) this.copySoon();
    this.publish(update);
    if (this.shelf.campaigns.some(({ id, name }) => id === info.id && name !== info.name)) {
      // The shelf's name is only a label; if this write fails, the next change tries again.
      this.inTurn(() => this.saveShelf(withEntry(this.shelf, { id: info.id, name: info.name }))).catch(
        () => {},
      );
    }
  }

  private copyFailed({ message }: Error): void {
    this.copySoon(COPY_RETRY_MS);
    const alert = 'The campaign is saved, but its recovery copy could not be written.';
    if (this.alerts.some((text) => text.startsWith(alert))) return;
    this.alerts = [
      ...this.alerts,
      `${alert} Free some disk space, or export the campaign to another drive. (${message})`,
    ];
    this.publish({ alerts: this.alerts });
  }

  private publish(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }
}
