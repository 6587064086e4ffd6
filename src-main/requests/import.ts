import { unusedName } from '../campaign/shelf';
import { choicesSchema } from '@houndmaster/rules/commands/imports';
import type { CommandName, InputOf, ResultOf } from '@houndmaster/rules/commands/registry';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import type { Library } from '../campaign/library';
import { importable } from '../files/kinds';
import { asNewCampaign, emptyFile } from '../files/new-campaign';
import { titleOf } from '../files/read-file';
import { acceptOffer, dropOffer, offerFile } from './offers';
import { openedFiles } from './opened-files';
import { request } from './request';

const ticket = z.int();

/** One command, so one undo. The app rolls whatever is missing. */
async function runImport<Name extends CommandName>(library: Library, name: Name, input: InputOf<Name>) {
  const session = library.session ?? refuse('Open a campaign first.');
  const outcome = await session.run({ name, input }, false);
  if (outcome.status !== 'done') throw new Error('An import stopped to ask a question.');
  return outcome.result as ResultOf<Name>;
}

/** A file is first read and previewed, by one of three ways in, and only then imported by its ticket. */
export const importRequests = {
  'file.pick': request(z.void(), async ({ library, platform }) => {
    const file = await platform.pickFile('Import', [importable, { name: 'All files', extensions: ['*'] }]);
    return file && offerFile(library, file);
  }),

  'file.read': request(
    z.object({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
    ({ library }, file) => offerFile(library, file),
  ),

  /** Null once no more are waiting. */
  'file.readOpened': request(z.void(), async ({ library }) => {
    const read = openedFiles.get(library)?.shift();
    return read ? offerFile(library, await read()) : null;
  }),

  'file.forget': request(ticket, ({ library }, ticket) => dropOffer(library, ticket)),

  'file.importRoster': request(
    z.object({
      ticket,
      makeHandlers: z.boolean().default(false),
      skipProblems: z.boolean().default(false),
      skipFamiliar: z.boolean().default(false),
    }),
    ({ library }, { ticket, makeHandlers, skipProblems, skipFamiliar }) =>
      acceptOffer(library, 'roster', ticket, async (offer) => {
        const dogs = skipFamiliar ? offer.unfamiliar : offer.dogs;
        if (offer.preview.problems.length && !skipProblems)
          refuse('The roster has problems. Mend them, or choose to leave those rows out.');
        if (!dogs.length) refuse('That leaves no dog to import.');
        if (!library.session)
          await library.install(emptyFile(unusedName(library.shelf, titleOf(offer.name))));
        return runImport(library, 'roster.import', { dogs, makeHandlers });
      }),
  ),

  'file.merge': request(z.object({ ticket, choices: choicesSchema }), ({ library }, { ticket, choices }) =>
    acceptOffer(library, 'campaign', ticket, async ({ merge, file: { portraits = {} } }) => {
      const { file, newLines } = merge ?? refuse('Open a campaign first.');
      await library.session?.stored.gallery.add(portraits);
      return runImport(library, 'campaign.merge', { file, newLines, choices });
    }),
  ),

  'file.importCampaign': request(ticket, ({ library }, ticket) =>
    acceptOffer(library, 'campaign', ticket, async ({ file }) => {
      const name = unusedName(library.shelf, file.campaign.info.name);
      await library.install(asNewCampaign(file, name));
      return { name };
    }),
  ),
};
