import { id } from '@houndmaster/rules/model/fields';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { pageForPlayers } from '@houndmaster/rules/players/journal';
import * as z from 'zod';
import { request } from './request';

export const journalRequests = {
  'journal.search': request(
    z.object({
      before: z.int().nonnegative().optional(),
      lines: z.int().positive(),
      sceneId: id.optional(),
      dogId: id.optional(),

      text: z.string().optional(),
    }),
    ({ library }, { before = Infinity, ...query }) =>
      library.withSession(({ stored: { journal, campaign } }) => {
        // That a line is found would tell what its secret part says.
        const known =
          library.shelf.settings.hideSecrets && (query.text || query.dogId) && forPlayers(campaign);
        return journal.search(
          { ...query, before: Math.min(before, campaign.counters.journalPages) },
          known ? (page) => pageForPlayers(known, page) : undefined,
        );
      }),
  ),
};
