import { SAMPLE_NAME } from '@houndmaster/rules/sample/sample';
import { campaignId } from '@houndmaster/rules/model/campaign';
import { name } from '@houndmaster/rules/model/fields';
import { checked } from '@houndmaster/rules/model/problems';
import { settingsSchema } from '@houndmaster/rules/model/settings';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { unusedName, withEntry } from '../campaign/shelf';
import { asNewCampaign, emptyFile, sampleFile } from '../files/new-campaign';
import { request } from './request';

export const libraryRequests = {
  'app.start': request(z.string().optional(), ({ library, platform }, shown) =>
    library.inTurn(() => ({ kind: platform.kind, update: library.everything(shown) })),
  ),

  'app.dismissAlerts': request(z.void(), ({ library }) => library.inTurn(() => void (library.alerts = []))),

  'app.changeSettings': request(
    z.partialRecord(settingsSchema.keyof(), z.unknown()),
    ({ library }, changes) =>
      library.inTurn(() =>
        library.saveShelf({
          ...library.shelf,
          settings: checked(settingsSchema, { ...library.shelf.settings, ...changes }),
        }),
      ),
  ),

  'campaign.create': request(z.object({ name }), ({ library }, { name }) =>
    library.inTurn(() => library.install(emptyFile(unusedName(library.shelf, name)))),
  ),

  'campaign.createSample': request(z.void(), ({ library }) =>
    library.inTurn(() => library.install(sampleFile(unusedName(library.shelf, SAMPLE_NAME)))),
  ),

  'campaign.open': request(campaignId, ({ library }, id) => library.inTurn(() => library.open(id))),

  'campaign.rename': request(z.object({ id: campaignId, name }), async ({ library }, { id, name }) => {
    await library.inTurn(async () =>
      (await library.sessionOf(id)).run({ name: 'campaign.rename', input: { name } }, false),
    );
    // The list takes the name in the turn after.
    await library.inTurn(() => {});
  }),

  'campaign.duplicate': request(campaignId, ({ library }, id) =>
    library.inTurn(async () => {
      const file = await (await library.load(id)).packed();
      await library.install(
        asNewCampaign(file, unusedName(library.shelf, `${file.campaign.info.name.slice(0, 200)} (copy)`)),
      );
    }),
  ),

  'campaign.erase': request(campaignId, async ({ library }, id) => {
    await library.inTurn(() => {
      if (!library.shelf.campaigns.some((entry) => entry.id === id && entry.deleted))
        refuse('Only a deleted campaign can be erased.');
      return library.erase(id);
    });
    // A copy that was under way must land first, or it would outlive the rest.
    await library.finishCopies(0);
    await library.folders.erase(id);
    return true;
  }),

  /** A deleted campaign stays in the store, so that it can be taken back. */
  'campaign.setDeleted': request(z.object({ id: campaignId, deleted: z.boolean() }), ({ library }, entry) =>
    library.inTurn(() => {
      if (!library.shelf.campaigns.some(({ id }) => id === entry.id)) refuse('There is no such campaign.');
      const shelf = withEntry(library.shelf, entry);
      return entry.deleted && shelf.openId === entry.id
        ? library.open(null, shelf)
        : library.saveShelf(shelf);
    }),
  ),
};
