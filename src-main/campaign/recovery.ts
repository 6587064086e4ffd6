import { Refusal } from '@houndmaster/rules/refusal';
import { listedNames } from '@houndmaster/rules/words';
import { readCampaignFile, type PackedFile } from '../files/campaign-file';
import { NewerFormat } from '../files/format';
import { withMissingFoes } from '../files/saved-foes';
import type { Platform } from '../platform/platform';
import { under } from '../platform/store';
import type { FoundCopy } from '../storage/copy-folders';
import { readCopy } from '../storage/parts';
import type { Head } from './history';
import { stageInstallation } from './installation';
import { HEADS, SHELF_KEY } from './keys';
import { withEntry, withoutEntry, type Shelf } from './shelf';
import type { Writer } from './writer';

interface GoodCopy {
  copy: FoundCopy;
  file: PackedFile;
}

export async function firstGoodCopy(copies: FoundCopy[]): Promise<GoodCopy | undefined> {
  for (const copy of copies) {
    const bytes = await readCopy(copy.folder, copy).catch(() => undefined);
    try {
      if (bytes) return { copy, file: readCampaignFile(bytes) };
    } catch (error) {
      // A copy whose rows disagree is passed over. One from a newer version must stop the start.
      if (!(error instanceof Refusal) || error instanceof NewerFormat) throw error;
    }
  }
  return undefined;
}

/** By campaign id. */
export async function storedRevisions({ store }: Writer): Promise<Map<string, number>> {
  const heads = await store.read(under(HEADS));
  return new Map(heads.map(([key, json]) => [key.slice(HEADS.length), (JSON.parse(json) as Head).revision]));
}

/** Puts back each campaign that the store lacks, or holds at an older revision than a copy does. */
export async function recoverCampaigns(
  platform: Platform,
  writer: Writer,
  shelf: Shelf,
  copies: FoundCopy[],
): Promise<{ shelf: Shelf; alerts: string[] }> {
  const revisions = await storedRevisions(writer);
  const alerts: string[] = [];

  for (const id of new Set([
    ...shelf.campaigns.map(({ id }) => id),
    ...copies.map(({ campaignId }) => campaignId),
  ])) {
    if (shelf.erasedIds.includes(id)) continue;
    const newer = copies.filter(
      (copy) => copy.campaignId === id && copy.revision > (revisions.get(id) ?? -1),
    );
    const good = await firstGoodCopy(newer);
    const listed = shelf.campaigns.find((entry) => entry.id === id);
    if (good) {
      const aside = await platform.setStoreAside().catch(() => undefined);
      shelf = withEntry(listed ? shelf : { ...shelf, openId: shelf.openId ?? id }, {
        id,
        name: good.file.campaign.info.name,
      });
      // A shelf that lacks the campaign, or fell behind with it, may lack foes too. Any other knows which were removed.
      if (!listed || revisions.has(id))
        shelf = { ...shelf, foes: withMissingFoes(shelf.foes, good.file.foes).foes };
      // Numbered past the damaged copies too, so that none of them outranks what follows.
      const { writes, clear } = await stageInstallation(writer, good.file, (newer[0] ?? good.copy).revision);
      await writer.commit([...writes, [SHELF_KEY, JSON.stringify(shelf)]], clear);
      alerts.push(recoveryAlert(good, { older: revisions.has(id), skipped: good.copy !== newer[0], aside }));
    } else if (listed && !revisions.has(id)) {
      await platform.setStoreAside().catch(() => undefined);
      shelf = withoutEntry(shelf, id);
      await writer.commit([[SHELF_KEY, JSON.stringify(shelf)]]);
      alerts.push(
        `“${listed.name}” is missing from the database, and no copy of it on this computer can be read. If you have a campaign file or a second backup folder, import it from there.`,
      );
    }
  }
  return { shelf, alerts };
}

function recoveryAlert(
  { copy, file }: GoodCopy,
  { older, skipped, aside }: { older: boolean; skipped: boolean; aside?: string },
): string {
  const cause = older ? 'had fallen behind' : 'was missing or damaged';
  const lost = file.campaign.dogs.filter(({ portrait }) => portrait && !file.portraits?.[portrait]);
  const sentences = [
    `The database ${cause}, so “${file.campaign.info.name}” was recovered from its copy of ${new Date(copy.time).toLocaleString()}.`,
    skipped && 'A later copy was damaged, so the last few actions may be missing.',
    lost.length && `The copy had no portrait of ${listedNames(lost, 4)}, but a daily backup may.`,
    'Earlier actions can no longer be undone.',
    aside && `What was left of the database is kept in ${aside}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
