import type { Campaign, CampaignData, Change } from '@houndmaster/rules/model/campaign';
import { applyChanges, fromData } from '@houndmaster/rules/play/state';
import { campaignFileText, type CampaignFile } from '../files/campaign-file';
import { namedError, readOne, STORE_LOST, under, type Write } from '../platform/store';
import type { Snapshot } from '../storage/copy-folders';
import { freshHead, type Head } from './history';
import { Journal } from './journal';
import { keysOf, type Keys } from './keys';
import { campaignJson, everyRow, pageWrites } from './pages';
import type { Writer } from './writer';

/** A change that has been made in memory, and is yet to be stored. */
export interface Revision {
  changes: Change[];
  inverse: Change[];
  head: Head;
  writes: Write[];
  journal?: { action: number; json: string };
}

/** The records that put a whole campaign in the store, in place of any with its id. */
export function installation(
  { campaign, journal }: CampaignFile,
  revision: number,
): { writes: Write[]; clear: string[] } {
  const keys = keysOf(campaign.info.id);
  return {
    clear: [keys.all],
    writes: [
      [keys.head, JSON.stringify(freshHead(revision))],
      ...pageWrites(keys, fromData(campaign), everyRow(campaign)),
      ...Journal.writesFor(keys, journal),
    ],
  };
}

/** One campaign in memory, kept the same as its records. */
export class StoredCampaign {
  readonly campaign: Campaign;
  readonly journal: Journal;
  /** The pages as one text, until one of them changes. */
  private joined: string | undefined;

  private constructor(
    private readonly writer: Writer,
    readonly keys: Keys,
    public head: Head,
    private readonly pages: Map<string, string>,
  ) {
    this.campaign = fromData(JSON.parse(this.json()) as CampaignData);
    this.journal = new Journal(writer.store, keys);
  }

  static async load(writer: Writer, id: string): Promise<StoredCampaign> {
    const keys = keysOf(id);
    const [head, pages] = await Promise.all([
      readOne(writer.store, keys.head),
      writer.store.read(under(keys.pages)),
    ]);
    if (!head) throw namedError(STORE_LOST, 'A campaign is missing from the store.');
    return new StoredCampaign(writer, keys, JSON.parse(head) as Head, new Map(pages));
  }

  json(): string {
    return (this.joined ??= campaignJson(this.keys, this.pages));
  }

  async snapshot(version?: number): Promise<Snapshot> {
    const { info, counters } = this.campaign;
    const text = campaignFileText(this.json(), await this.journal.json(counters.journalPages), version);
    return { campaignId: info.id, name: info.name, revision: this.head.revision, text };
  }

  async read(key: string): Promise<string> {
    const value = await readOne(this.writer.store, key).catch(() => undefined);
    if (value === undefined) throw namedError(STORE_LOST, 'A record is missing from the store.');
    return value;
  }

  /** If the write fails, memory goes back to what the store still holds. */
  async save({ changes, inverse, head, writes, journal }: Revision): Promise<void> {
    const pages = pageWrites(this.keys, this.campaign, changes);
    const next = { ...head, revision: this.head.revision + (changes.length ? 1 : 0) };
    const lines: Write[] = journal ? [[this.keys.journal(journal.action), journal.json]] : [];
    try {
      await this.writer.commit([...pages, ...writes, ...lines, [this.keys.head, JSON.stringify(next)]]);
    } catch (error) {
      applyChanges(this.campaign, inverse);
      throw error;
    }
    this.head = next;
    if (pages.length) this.joined = undefined;
    for (const [key, json] of pages) {
      if (json === null) this.pages.delete(key);
      else this.pages.set(key, json);
    }
    if (journal) this.journal.written(journal.action, journal.json);
  }
}
