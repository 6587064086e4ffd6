import { refuse } from '@houndmaster/rules/refusal';
import { readCampaignFile } from '../files/campaign-file';
import { formatVersion } from '../files/format';
import type { CopyFolders } from '../storage/copy-folders';
import { SHELF_KEY } from './keys';
import type { Shelf } from './shelf';
import { installation, StoredCampaign } from './stored-campaign';
import type { Writer } from './writer';

/** Backs every campaign up, then rewrites them all in one commit. */
export async function migrateStore(writer: Writer, folders: CopyFolders, old: Shelf): Promise<Shelf> {
  try {
    const installations = [];
    for (const { id } of old.campaigns) {
      const snapshot = await (await StoredCampaign.load(writer, id)).snapshot(old.version);
      await folders.backUp(snapshot, 'migration');
      installations.push(installation(readCampaignFile(snapshot.text), snapshot.revision + 1));
    }
    const shelf = { ...old, version: formatVersion() };
    await writer.commit(
      [...installations.flatMap(({ writes }) => writes), [SHELF_KEY, JSON.stringify(shelf)]],
      installations.flatMap(({ clear }) => clear),
    );
    return shelf;
  } catch (error) {
    return refuse(
      `The saved data could not be brought up to date, and has not been touched. (${(error as Error).message})`,
    );
  }
}
