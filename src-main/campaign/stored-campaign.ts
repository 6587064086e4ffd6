import type { Campaign, Change } from '@houndmaster/rules/model/campaign';
import { portraitKeys, type Portraits } from '@houndmaster/rules/model/portraits';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { applyChanges, fromData } from '@houndmaster/rules/play/state';
import type { PackedFile } from '../files/campaign-file';
import { aboutOf, campaignFileBytes, type FileToWrite } from '../files/write-campaign-file';
import { namedError, readOne, STORE_LOST, under, type Write } from '../platform/store';
import type { Snapshot } from '../storage/copy-folders';
import { DogParts } from './dog-parts';
import { Gallery } from './gallery';
import type { Head } from './history';
import { Journal } from './journal';
import { JournalParts, type Sealed } from './journal-parts';
import { keysOf, type Keys } from './keys';
import { campaignData, campaignJson, pageWrites } from './pages';
import type { Writer } from './writer';

/** A change that has been made in memory, and is yet to be stored. */
export interface Revision {
  changes: Change[];
  inverse: Change[];
  head: Head;
  writes: Write[];
  journal?: { action: number; json: string };
}

/** One campaign in memory, kept the same as its records. */
export class StoredCampaign {
  readonly campaign: Campaign;
  readonly journal: Journal;
  readonly parts: JournalParts;
  readonly gallery: Gallery;
  readonly dogParts: DogParts;

  private constructor(
    private readonly writer: Writer,
    readonly keys: Keys,
    public head: Head,
    private readonly pages: Map<string, string>,
    sealed: Sealed[],
  ) {
    this.campaign = fromData(campaignData(keys, pages));
    this.journal = new Journal(writer.store, keys);
    this.gallery = new Gallery(writer, keys);
    this.parts = new JournalParts(this.journal, keys, sealed);
    this.dogParts = new DogParts(keys, pages);
  }

  static async load(writer: Writer, id: string): Promise<StoredCampaign> {
    const keys = keysOf(id);
    const [head, sealed = '[]', pages] = await Promise.all([
      readOne(writer.store, keys.head),
      readOne(writer.store, keys.sealed),
      writer.store.read(under(keys.pages)),
    ]);
    if (!head) throw namedError(STORE_LOST, 'A campaign is missing from the store.');
    const parsed = JSON.parse(head) as Head;
    return new StoredCampaign(
      writer,
      keysOf(id, parsed.generation),
      parsed,
      new Map(pages),
      JSON.parse(sealed) as Sealed[],
    );
  }

  json(): string {
    return campaignJson(this.keys, this.pages);
  }

  /** The campaign as it stands, in a file with this journal. */
  copyWith(
    contents: Pick<
      FileToWrite,
      'journal' | 'parts' | 'portraits' | 'portraitParts' | 'dogParts' | 'version' | 'foes'
    >,
    about = aboutOf(this.campaign, this.campaign.dogs.size),
  ): Snapshot {
    const { info } = this.campaign;
    const pages = [...this.pages].filter(([key]) => !contents.dogParts || !this.dogParts.holds(key));
    const bytes = campaignFileBytes({ about, ...contents, campaignJson: campaignJson(this.keys, pages) });
    return { campaignId: info.id, name: info.name, revision: this.head.revision, bytes };
  }

  /** Those that its dogs have now. */
  portraits(): Promise<Portraits> {
    return this.gallery.read(portraitKeys(this.campaign.dogs.values()));
  }

  async wholeCopy(foes: StatBlock[]): Promise<Snapshot> {
    const runs = await this.journal.runs(this.campaign.counters.journalPages);
    return this.copyWith({ foes, portraits: await this.portraits(), journal: runs.map(({ json }) => json) });
  }

  async packed(): Promise<PackedFile> {
    const campaign = campaignData(this.keys, this.pages);
    const runs = await this.journal.runs(campaign.counters.journalPages);
    return { campaign, runs, portraits: await this.portraits() };
  }

  /** For a change outside the campaign that its copies hold, so that the next copy outranks the last. */
  async raiseRevision(): Promise<void> {
    const head = { ...this.head, revision: this.head.revision + 1 };
    await this.writer.commit([[this.keys.head, JSON.stringify(head)]]);
    this.head = head;
  }

  seal(sealed: Sealed[]): Promise<void> {
    return this.parts.seal(this.writer, sealed);
  }

  async read(key: string): Promise<string> {
    const value = await readOne(this.writer.store, key).catch(() => undefined);
    if (value === undefined) throw namedError(STORE_LOST, 'A record is missing from the store.');
    return value;
  }

  /** If the write fails, memory goes back to what the store still holds. */
  async save({ changes, inverse, head, writes, journal }: Revision): Promise<void> {
    const next = { ...head, revision: this.head.revision + (changes.length ? 1 : 0) };
    const lines: Write[] = journal
      ? [[this.keys.journal(journal.action), journal.json], ...this.parts.writesFor(journal.action)]
      : [];
    let pages: Write[];
    try {
      pages = pageWrites(this.keys, this.campaign, changes);
      await this.writer.commit([...pages, ...writes, ...lines, [this.keys.head, JSON.stringify(next)]]);
    } catch (error) {
      applyChanges(this.campaign, inverse);
      throw error;
    }
    this.head = next;
    for (const [key, json] of pages) {
      this.dogParts.changed(key);
      if (json === null) this.pages.delete(key);
      else this.pages.set(key, json);
    }
    if (journal) this.parts.written(journal.action, journal.json);
  }
}
