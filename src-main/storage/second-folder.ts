import { headingOf } from '../files/write-campaign-file';
import type { Folder } from '../platform/folder';
import { copiesAmong, listCopies, readChecked, type Copy } from './copies';
import { eraseCopies, readPart, tidy } from './parts';
import { expired } from './rotation';

const RETRY_MS = 15_000;
/** Copying for less time than this is no news. */
const PATIENCE_MS = 5000;

export interface SecondStatus {
  /** How many copies it has yet to get. */
  behind: number;
  /** It cannot be reached, or has been catching up for a while. */
  trouble: 'unreachable' | 'slow' | null;
}

type Wanted = Copy & { from: Folder };

/**
 * Keeps a folder of the GM's the same as the app's own. It copies from the disk, one file at a time,
 * so a slow or stalled stick costs no memory, and what it has missed is found again at the next launch.
 */
export class SecondFolder {
  status: SecondStatus = { behind: 0, trouble: null };
  /** Its files, when they were last listed. */
  private files: string[] = [];
  /** Copies that are damaged on this computer, and so can never be copied. */
  private readonly hopeless = new Set<string>();
  private running: Promise<void> | undefined;
  private again = false;
  private stopped = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly folder: Folder,
    private readonly own: { recovery: Folder; backups: Folder; erasedIds(): string[] },
    private readonly changed: () => void,
  ) {}

  get copies(): Copy[] {
    return copiesAmong(this.files);
  }

  /** Settles once it has caught up, or failed. Nothing need wait for it. */
  catchUp(): Promise<void> {
    clearTimeout(this.retry);
    this.again = true;
    // A stalled write never comes back to count what has been missed since.
    if (this.running)
      this.missing().then(
        (missing) => this.running && this.tell({ behind: missing.length }),
        () => {},
      );
    return (this.running ??= this.run());
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.retry);
  }

  private async run(): Promise<void> {
    const slow = setTimeout(() => this.tell({ trouble: 'slow' }), PATIENCE_MS);
    try {
      while (this.again && !this.stopped) await this.copyNext();
      this.tell({ trouble: null });
    } catch {
      this.tell({ behind: (await this.missing().catch(() => [])).length, trouble: 'unreachable' });
      if (!this.stopped) this.retry = setTimeout(() => void this.catchUp(), RETRY_MS);
    } finally {
      clearTimeout(slow);
      this.running = undefined;
    }
  }

  private async copyNext(): Promise<void> {
    const { folder } = this;
    this.again = false;
    for (const id of this.own.erasedIds())
      if (this.copies.some(({ campaignId }) => campaignId === id)) await eraseCopies(folder, id);
    const before = this.files;
    this.files = await folder.list();
    const missing = await this.missing();
    this.tell({ behind: missing.length });
    const [next] = missing;
    this.again ||= !!next || before.length !== this.files.length;
    if (!next) return;
    const { from, file, checksum, campaignId } = next;
    // One that cannot be read has been rotated out meanwhile, or is damaged.
    const ownFile = <Result>(reading: Promise<Result>) => reading.catch(() => void this.hopeless.add(file));
    const bytes = await ownFile(readChecked(from, file, checksum));
    if (!bytes) return;
    const { parts = [], dogParts = [], portraitParts = [] } = headingOf(bytes);
    const there = new Set(this.files);
    for (const part of portraitParts.filter((part) => !there.has(part))) {
      const picture = await readPart(from, part).catch(() => undefined);
      if (picture) await folder.write(part, picture);
    }
    for (const part of [...parts, ...dogParts].filter((part) => !there.has(part))) {
      const contents = await ownFile(readPart(from, part));
      if (!contents) return;
      await folder.write(part, contents);
    }
    await folder.write(file, bytes);
    await tidy(folder, campaignId, file);
  }

  /** Each campaign's latest state comes first, and then the backups, newest first. */
  private async missing(): Promise<Wanted[]> {
    const { recovery, backups, erasedIds } = this.own;
    const listed = async (from: Folder) =>
      (await listCopies(from))
        .filter(({ file }) => !this.hopeless.has(file))
        .map((copy) => ({ ...copy, from }));
    const [latest, backedUp] = await Promise.all([listed(recovery), listed(backups)]);
    const newestFirst = (copies: Wanted[]) => copies.sort((a, b) => b.time - a.time);
    const isLatest = (copy: Copy) => latest.find(({ campaignId }) => campaignId === copy.campaignId) === copy;
    const there = this.copies;
    const lacking = [...newestFirst(latest.filter(isLatest)), ...newestFirst(backedUp)].filter(
      ({ file, campaignId }) => !this.files.includes(file) && !erasedIds().includes(campaignId),
    );
    // It may hold later copies from another computer, which would push these out as soon as they came.
    const rivals = (copy: Copy) =>
      [...there, ...lacking].filter(({ campaignId }) => campaignId === copy.campaignId);
    return lacking.filter((copy) => !expired(rivals(copy)).includes(copy));
  }

  private tell(news: Partial<SecondStatus>): void {
    this.status = { ...this.status, ...news };
    if (!this.stopped) this.changed();
  }
}
