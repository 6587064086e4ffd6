import { refuse } from '@houndmaster/rules/refusal';
import type { Library } from '../campaign/library';
import { campaignOffer } from '../files/campaign-offer';
import { freshCampaign } from '../files/new-campaign';
import { aboutFile, readFile, titleOf } from '../files/read-file';
import { rosterOffer } from '../files/roster-offer';
import type { NamedFile } from '../platform/platform';

/** A file that has been read and shown, and waits for the GM's word. */
type Offer = (ReturnType<typeof rosterOffer> | Awaited<ReturnType<typeof campaignOffer>>) & {
  ticket: number;
  name: string;
  /** The state of the campaign that the preview spoke of. */
  shownAt: string;
};

const offers = new WeakMap<Library, Offer>();
let lastTicket = 0;

/** Reads a file, changes nothing, and says what importing it would do. It replaces any earlier offer. */
export const offerFile = (library: Library, file: NamedFile) =>
  aboutFile(file.name, async () => {
    const contents = await readFile(file);
    return library.inTurn(async () => {
      const stored = library.session?.stored;
      const open = stored?.campaign;
      const made =
        contents.kind === 'roster'
          ? rosterOffer(contents.sheet, open ?? freshCampaign(titleOf(file.name)))
          : await campaignOffer(
              contents.file,
              stored && {
                campaign: stored.campaign,
                journal: stored.journal.pagesAboutDogs(stored.campaign.counters.journalPages),
              },
            );
      const label = { ticket: ++lastTicket, name: file.name };
      offers.set(library, { ...made, ...label, shownAt: library.state });
      return { ...label, ...made.preview };
    });
  });

/** Runs `take` on the offer that the GM was shown, after a backup. It is refused if the preview is out of date. */
export const acceptOffer = <Kind extends Offer['kind'], Result>(
  library: Library,
  kind: Kind,
  ticket: number,
  take: (offer: Extract<Offer, { kind: Kind }>) => Promise<Result>,
): Promise<Result> =>
  library.inTurn(async () => {
    const offer = offers.get(library);
    if (offer?.ticket !== ticket || offer.kind !== kind || offer.shownAt !== library.state)
      refuse('The campaign has changed since this file was read. Choose the file again.');
    await library.backUp('import');
    const result = await take(offer as Extract<Offer, { kind: Kind }>);
    offers.delete(library);
    return result;
  });

/** Frees the memory of a file that the GM has decided against. */
export function dropOffer(library: Library, ticket: number): void {
  if (offers.get(library)?.ticket === ticket) offers.delete(library);
}
