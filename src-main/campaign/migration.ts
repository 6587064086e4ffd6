import { refuse } from '@houndmaster/rules/refusal';
import { checkedFile } from '../files/campaign-file';
import { formatVersion } from '../files/format';
import { pagesIn } from '../files/runs';
import { aboutOf } from '../files/write-campaign-file';
import { isDamage, readOne } from '../platform/store';
import { CopyFolders } from '../storage/copy-folders';
import { stageInstallation } from './installation';
import { keysOf, SHELF_KEY } from './keys';
import type { Shelf } from './shelf';
import { StoredCampaign } from './stored-campaign';
import { Writer } from './writer';

/** Backs every campaign up, then puts them all in the current format in one commit. */
export async function migrateStore(writer: Writer, folders: CopyFolders, old: Shelf): Promise<Shelf> {
  try {
    const installations = [];
    for (const { id } of old.campaigns) {
      // One that the store has lost is recovered from its copies afterwards.
      if (!(await readOne(writer.store, keysOf(id).head))) continue;
      const stored = await StoredCampaign.load(writer, id);
      const { campaign, runs, portraits } = await stored.packed();
      const file = checkedFile({ campaign, portraits, journal: () => pagesIn(runs) }, old.version);
      // Today's rules cannot read the old rows, so the backup is described from the new ones.
      const about = aboutOf(file.campaign, file.campaign.dogs.length);
      const journal = runs.map(({ json }) => json);
      await folders.backUp(stored.copyWith({ journal, portraits, version: old.version }, about), 'migration');
      installations.push(await stageInstallation(writer, file));
    }
    const shelf = { ...old, version: formatVersion() };
    await writer.commit(
      [...installations.flatMap(({ writes }) => writes), [SHELF_KEY, JSON.stringify(shelf)]],
      installations.flatMap(({ clear }) => clear),
    );
    return shelf;
  } catch (error) {
    if (isDamage(error as Error)) throw error;
    return refuse(
      `The saved data could not be brought up to date, and has not been touched. (${(error as Error).message})`,
    );
  }
}
