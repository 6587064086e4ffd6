import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { queue } from '@houndmaster/rules/queue';
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import type { PackedFile } from '../files/campaign-file';
import { withNewMint } from '../files/new-campaign';
import { portraitsOf } from '../files/portraits';
import { packRuns, pagesIn } from '../files/runs';
import { MOST_FOES, withMissingFoes } from '../files/saved-foes';
import type { Platform } from '../platform/platform';
import { STORE_LOST, type Write } from '../platform/store';
import type { CopyReason } from '../storage/copies';
import { CopyFolders } from '../storage/copy-folders';
import { historyOf } from './history';
import { stageInstallation } from './installation';
import { keysOf, SHELF_KEY } from './keys';
import { firstGoodCopy } from './recovery';
import { RecoveryCopier } from './recovery-copier';
import { Session } from './session';
import { emptyShelf, withEntry, withoutEntry, type Shelf } from './shelf';
import { startUp } from './start-up';
import { StoredCampaign } from './stored-campaign';
import type { Update } from './update';
import type { Writer } from './writer';

/** A quit waits this long for the second folder, and the next launch goes on from there. */
const QUIT_PATIENCE_MS = 10_000;
const COPY_ALERT = 'is saved, but its recovery copy could not be written.';

/** All the campaigns on this computer, and the one that is open. Use it only inside `inTurn`. */
export class Library {
  readonly folders: CopyFolders;
  shelf: Shelf = emptyShelf();
  alerts: string[] = [];
  session: Session | undefined;
  private writer!: Writer;
  private started: Promise<void>;
  private readonly copier: RecoveryCopier;
  /** The open campaign, and any other whose last changes have yet to be copied. */
  private readonly loaded = new Map<string, StoredCampaign>();
  private readonly queue = queue();
  private readonly listeners = new Set<(update: Update) => void>();

  constructor(private readonly platform: Platform) {
    this.folders = new CopyFolders(platform, () => this.publish({ copies: this.copyNews() }));
    this.copier = new RecoveryCopier(this.folders, {
      withCampaign: (id, job) => this.inTurn(async () => job(await this.load(id))),
      foes: () => this.shelf.foes,
      failed: (id, error) => this.copyFailed(id, error),
    });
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

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Names the open campaign as it now stands. */
  get state(): string {
    const stored = this.session?.stored;
    return stored ? `${stored.campaign.info.id} ${stored.head.revision}` : '';
  }

  /** All that a new window needs. It may be showing a `state` already, which only a recovery could have changed. */
  everything(shown?: string): Update {
    const stored = this.session?.stored;
    return {
      shelf: this.shelf,
      opened: shown === this.state && !this.alerts.length ? undefined : (stored?.json() ?? null),
      history: stored && historyOf(stored.head),
      alerts: this.alerts,
      copies: this.copyNews(),
    };
  }

  /** What the next launch may paint at once. There is nothing unless the recovery copy has all of it too. */
  settledView(): (Update & { state: string }) | undefined {
    const { openId } = this.shelf;
    return openId && !this.copier.isDue(openId) ? { ...this.everything(), state: this.state } : undefined;
  }

  async saveShelf(shelf: Shelf): Promise<void> {
    await this.storeShelf(shelf);
    this.publish({ shelf });
  }

  /** The foes reach the backups and the second folder inside a campaign's copies. */
  async saveFoes(foes: StatBlock[]): Promise<void> {
    const carrierId = this.shelf.openId ?? this.shelf.campaigns.at(-1)?.id;
    if (carrierId) {
      await (await this.load(carrierId)).raiseRevision();
      this.copier.copySoon(carrierId);
    }
    await this.saveShelf({ ...this.shelf, foes });
  }

  private async storeShelf(
    shelf: Shelf,
    { writes = [], clear }: { writes?: Write[]; clear?: string[] } = {},
  ): Promise<void> {
    const json = JSON.stringify(shelf);
    await this.writer.commit([...writes, [SHELF_KEY, json]], clear);
    if (shelf.secondFolder !== this.shelf.secondFolder)
      this.folders.useSecondFolder(shelf.secondFolder, shelf.erasedIds);
    this.shelf = shelf;
    this.folders.keepShelf(json).catch((error: Error) => this.copyFailed(shelf.openId, error));
  }

  async load(id: string): Promise<StoredCampaign> {
    if (!this.shelf.campaigns.some((entry) => entry.id === id)) refuse('There is no such campaign.');
    for (const other of this.loaded.keys())
      if (other !== id && other !== this.shelf.openId && !this.copier.isDue(other)) this.loaded.delete(other);
    if (!this.loaded.has(id)) this.loaded.set(id, await StoredCampaign.load(this.writer, id));
    return this.loaded.get(id) as StoredCampaign;
  }

  async open(id: string | null, shelf = this.shelf): Promise<void> {
    const stored = id === null ? undefined : await this.load(id);
    await this.storeShelf({ ...shelf, openId: id });
    this.begin(stored);
  }

  /** The open campaign's session, or one for another campaign that tells the window nothing but its name. */
  async sessionOf(id: string): Promise<Session> {
    if (this.session && id === this.shelf.openId) return this.session;
    const stored = await this.load(id);
    return new Session(stored, (update) => this.changed(update, stored));
  }

  /** Stores a whole campaign, in place of any with its id, and opens it. Its saved foes join ours. */
  async install(file: PackedFile): Promise<void> {
    const { id, name } = file.campaign.info;
    const { foes, leftOut } = withMissingFoes(this.shelf.foes, file.foes);
    const installation = await stageInstallation(this.writer, withNewMint(file));
    await this.storeShelf(
      withEntry({ ...this.shelf, openId: id, foes }, { id, name, deleted: false }),
      installation,
    );
    if (leftOut)
      this.alerts = [
        ...this.alerts,
        `There was no room for ${figure(leftOut)} of the saved foes that came with “${name}”, since you can keep at most ${figure(MOST_FOES)}.`,
      ];
    this.loaded.delete(id);
    this.begin(await this.load(id));
    this.copier.copySoon(id);
  }

  /** Takes a campaign out of the store for good. Its copies go afterwards, with `eraseCopies`. */
  async erase(id: string): Promise<void> {
    const { head, all } = keysOf(id);
    const shelf = { ...withoutEntry(this.shelf, id), erasedIds: [...this.shelf.erasedIds, id] };
    await this.storeShelf(shelf, { writes: [[head, null]], clear: [all] });
    this.copier.forget(id);
    this.loaded.delete(id);
    this.publish({ shelf });
  }

  /** Of the open campaign, unless another is named. */
  async backUp(reason: CopyReason, id = this.shelf.openId): Promise<void> {
    if (id === null) return;
    const snapshot = await (await this.load(id)).wholeCopy(this.shelf.foes);
    await this.folders.backUp(snapshot, reason).catch((error: Error) => {
      refuse(`A backup could not be written, so nothing has changed. (${error.message})`);
    });
  }

  /** Call it outside any turn. It waits only so long for the second folder. */
  async finishCopies(patienceMs = QUIT_PATIENCE_MS): Promise<void> {
    // An action that is still being saved must be in the copy.
    await this.inTurn(() => {}).catch(() => {});
    await this.copier.flush();
    await this.folders.settled(patienceMs);
  }

  private async start(knownDamaged = false): Promise<void> {
    const { writer, shelf, open, uncopiedIds, alerts } = await startUp(
      this.platform,
      this.folders,
      knownDamaged,
    );
    Object.assign(this, { writer, shelf, alerts });
    this.loaded.clear();
    if (open) this.loaded.set(open.campaign.info.id, open);
    this.folders.useSecondFolder(shelf.secondFolder, shelf.erasedIds);
    this.begin(open, knownDamaged);
    for (const id of uncopiedIds) this.copier.copySoon(id, { endsAGame: !knownDamaged });
  }

  /** For a store that is lost during play: memory is the newest copy, so the store is kept until that is written out. */
  private async recover(): Promise<void> {
    const copies = await this.folders.findCopies();
    for (const [id, stored] of this.loaded) {
      const good = await firstGoodCopy(copies.filter(({ campaignId }) => campaignId === id));
      const pages = stored.parts.pagesAfterLoss(
        pagesIn(good?.file.runs ?? []),
        stored.campaign.counters.journalPages,
      );
      const portraits = portraitsOf(stored.campaign.dogs.values(), {
        ...good?.file.portraits,
        ...stored.gallery.atHand,
      });
      await this.folders
        .keepRecoveryCopy(
          stored.copyWith({
            foes: this.shelf.foes,
            portraits,
            journal: packRuns(pages).map(({ json }) => json),
          }),
        )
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
    if (update.stored?.changedRows) this.copier.copySoon(info.id);
    if (info.id === this.shelf.openId) this.publish(update);
    if (update.stored && this.shelf.campaigns.some(({ id, name }) => id === info.id && name !== info.name)) {
      // The shelf's name is only a label; if this write fails, the next change tries again.
      this.inTurn(() => this.saveShelf(withEntry(this.shelf, { id: info.id, name: info.name }))).catch(
        () => {},
      );
    }
  }

  private copyNews(): Update['copies'] {
    return { second: this.folders.second?.status };
  }

  private copyFailed(id: string | null, { message }: Error): void {
    const name = this.shelf.campaigns.find((entry) => entry.id === id)?.name;
    const alert = `${name ? `“${name}”` : 'The list of campaigns'} ${COPY_ALERT}`;
    if (this.alerts.some((text) => text.startsWith(alert))) return;
    this.alerts = [
      ...this.alerts,
      `${alert} The app will keep trying. Free some disk space, or export the campaign to another drive. (${message})`,
    ];
    this.publish({ alerts: this.alerts });
  }

  private publish(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }
}
