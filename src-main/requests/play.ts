import { commands, type CommandName } from '@houndmaster/rules/commands/registry';
import { campaignId } from '@houndmaster/rules/model/campaign';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { request } from './request';

const index = z.int().nonnegative();

export const playRequests = {
  'play.run': request(
    z.object({
      name: z.enum(Object.keys(commands) as CommandName[]),
      input: z.unknown(),
      force: z.union([z.literal(true), z.array(z.string())]).optional(),
      /** The campaign that the GM was looking at, since its ids may mean other rows in the next. */
      campaignId: campaignId.optional(),
    }),
    ({ library }, { campaignId, ...attempt }) =>
      library.withSession((session) => {
        if (campaignId && campaignId !== library.shelf.openId)
          refuse('Another campaign has been opened since.');
        const { tableDice, hideSecrets: secretsHidden } = library.shelf.settings;
        return session.run({ ...attempt, secretsHidden }, tableDice);
      }),
  ),

  'play.answer': request(z.union([z.int(), z.enum(['app', 'rest'])]), ({ library }, face) =>
    library.withSession((session) => session.answer(face)),
  ),

  'play.cancelRoll': request(z.void(), ({ library }) =>
    library.withSession((session) => session.cancelRoll()),
  ),

  'play.overrule': request(
    z.object({ action: index, line: index, die: index, face: z.int() }),
    ({ library }, target) =>
      library.withSession((session) => session.overrule(target, library.shelf.settings.tableDice)),
  ),

  'play.undo': request(z.void(), ({ library }) => library.withSession((session) => session.undo())),

  'play.redo': request(z.void(), ({ library }) => library.withSession((session) => session.redo())),
};
