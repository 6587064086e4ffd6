import { portraitKeys } from '@houndmaster/rules/model/portraits';
import { bytesOfBase64 } from '../files/bytes';
import { partName, writePart } from '../storage/parts';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { queue } from '@houndmaster/rules/queue';
import { StoredCampaign } from './stored-campaign';
import { CopyFolders } from '../storage/copy-folders';

/** How long after a change its recovery copy is begun. */
const DELAY_MS = 1500;
const RETRY_MS = 10_000;

interface Source {
  /** Runs a job on a campaign, in turn with the commands. */
  withCampaign<Result>(id: string, job: (stored: StoredCampaign) => Promise<Result>): Promise<Result>;
  foes(): StatBlock[];
  failed(id: string, error: Error): void;
}

/** Writes the recovery copy of each campaign that has changed, open or not, until it succeeds. */
export class RecoveryCopier {
  /** By campaign id: whether it is being copied as the last game left it. */
  private readonly due = new Map<string, { endsAGame: boolean }>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly inTurn = queue();

  constructor(
    private readonly folders: CopyFolders,
    private readonly source: Source,
  ) {}

  isDue(id: string): boolean {
    return this.due.has(id);
  }

  copySoon(id: string, { endsAGame = false } = {}): void {
    this.due.set(id, { endsAGame });
    this.wakeIn(endsAGame ? 0 : DELAY_MS);
  }

  forget(id: string): void {
    this.due.delete(id);
  }

  /** Writes the copies that are due. It takes turns with the commands, so never wait for it inside one. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      for (const [id, wanted] of [...this.due]) {
        try {
          await this.copy(id, wanted.endsAGame);
          // A change that was made meanwhile has put another entry there.
          if (this.due.get(id) === wanted) this.due.delete(id);
        } catch (error) {
          if (this.due.get(id) !== wanted) continue;
          this.source.failed(id, error as Error);
          this.wakeIn(RETRY_MS);
        }
      }
    });
  }

  private wakeIn(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  /** Whatever goes into parts is written a part at a time, so that play goes on between them. */
  private async copy(id: string, endsAGame: boolean): Promise<void> {
    const { recovery } = this.folders;
    const files = new Set(await recovery.list());
    const lost = new Set<string>();
    for (;;) {
      const ready = await this.source.withCampaign(id, async (stored) => {
        const keys = portraitKeys(stored.campaign.dogs.values()).filter((key) => !lost.has(key));
        const uncopied = keys.find((key) => !files.has(partName(id, key)));
        if (uncopied) {
          const base64 = (await stored.gallery.read([uncopied]))[uncopied];
          if (base64) await writePart(recovery, files, id, bytesOfBase64(base64));
          if (!files.has(partName(id, uncopied))) lost.add(uncopied);
          return undefined;
        }
        const dogs = stored.dogParts.next((file) => files.has(file));
        if (dogs.due) return void dogs.due.written(await writePart(recovery, files, id, dogs.due.bytes));
        const { parts, bytes, end, isFull } = await stored.parts.next(
          stored.campaign.counters.journalPages,
          (file) => files.has(file),
        );
        if (!isFull) {
          const names = parts.length ? parts.map(({ file }) => file) : undefined;
          const snapshot = stored.copyWith({
            foes: this.source.foes(),
            parts: names,
            dogParts: dogs.files,
            portraitParts: keys.length ? keys.map((key) => partName(id, key)) : undefined,
            journal: bytes.length ? [bytes] : [],
          });
          return { snapshot, done: () => stored.parts.copiedUpTo(parts.at(-1)?.end ?? 0) };
        }
        const file = await writePart(recovery, files, id, bytes);
        await stored.seal([...parts, { file, end }]);
        return undefined;
      });
      if (!ready) continue;
      await this.folders.keepRecoveryCopy(ready.snapshot, endsAGame);
      return ready.done();
    }
  }
}
