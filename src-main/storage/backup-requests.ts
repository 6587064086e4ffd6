import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { asNewCampaign } from '../campaign/fresh';
import { readCampaignFile } from '../files/campaign-file';
import { request } from '../request';
import { listCopies, readCopy } from './copies';
import { kept } from './rotation';

const places = ['backups', 'recovery', 'second'] as const;

export const backupRequests = {
  'backups.list': request(z.void(), async ({ library, platform }) => {
    const { keeper } = library;
    await library.finishCopies();
    const found = await Promise.all(
      places.map(async (place) => {
        const folder = keeper[place];
        return (folder ? await listCopies(folder).catch(() => []) : []).map((copy) => ({ ...copy, place }));
      }),
    );
    return {
      copies: found.flat().sort((a, b) => b.time - a.time || b.revision - a.revision),
      location: keeper.backups.location,
      kept,
      canUseSecondFolder: !!platform.outsideFolders,
      secondProblem: keeper.secondProblem,
    };
  }),

  'backups.make': request(z.void(), ({ library }) => library.withSession(() => library.backUp('manual'))),

  'backups.restore': request(
    z.object({ place: z.enum(places), file: z.string(), asCopy: z.boolean() }),
    async ({ library }, { place, file, asCopy }) => {
      const folder = library.keeper[place] ?? refuse('No second folder is set.');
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
