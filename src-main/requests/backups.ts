import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { readCampaignFile } from '../files/campaign-file';
import { asNewCampaign } from '../files/new-campaign';
import { listCopies, readCopy } from '../storage/copies';
import { kept } from '../storage/rotation';
import { request } from './request';

const places = ['backups', 'recovery', 'second'] as const;

export const backupRequests = {
  'backups.list': request(z.void(), async ({ library, platform }) => {
    const { folders } = library;
    await library.finishCopies();
    const found = await Promise.all(
      places.map(async (place) => {
        const folder = folders[place];
        return (folder ? await listCopies(folder).catch(() => []) : []).map((copy) => ({ ...copy, place }));
      }),
    );
    return {
      copies: found.flat().sort((a, b) => b.time - a.time || b.revision - a.revision),
      location: folders.backups.location,
      kept,
      canUseSecondFolder: !!platform.outsideFolders,
      secondProblem: folders.secondProblem,
    };
  }),

  'backups.make': request(z.void(), ({ library }) => library.withSession(() => library.backUp('manual'))),

  'backups.restore': request(
    z.object({ place: z.enum(places), file: z.string(), asCopy: z.boolean() }),
    async ({ library }, { place, file, asCopy }) => {
      const folder = library.folders[place] ?? refuse('No second folder is set.');
      const copy =
        (await listCopies(folder)).find((copy) => copy.file === file) ??
        refuse('That backup is no longer there.');
      const restored = readCampaignFile(await readCopy(folder, copy));
      const { id, name } = restored.campaign.info;
      await library.inTurn(async () => {
        const replacing = !asCopy && library.shelf.campaigns.some((entry) => entry.id === id);
        if (replacing) await library.backUp('restore', id);
        await library.install(
          replacing ? restored : asNewCampaign(restored, asCopy ? `${name.slice(0, 200)} (restored)` : name),
        );
      });
    },
  ),

  'backups.setSecondFolder': request(z.enum(['pick', 'none']), async ({ library, platform }, choice) => {
    const secondFolder = choice === 'none' ? null : await platform.outsideFolders?.pick();
    if (secondFolder === undefined) return;
    await library.inTurn(async () => {
      await library.saveShelf({ ...library.shelf, secondFolder });
      library.copySoon();
    });
  }),
};
