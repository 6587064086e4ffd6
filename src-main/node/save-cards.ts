import { onlyKnown } from '@houndmaster/rules/model/known';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { refuse } from '@houndmaster/rules/refusal';
import { count } from '@houndmaster/rules/words';
import { campaignFromFile } from '../files/campaign-from-file';
import type { PrintPage } from '../platform/printer';
import { makePdf } from '../print/pdf';
import { printoutOf } from '../print/printouts';
import type { CardsJob } from './cards-job';
import { readUserFile, writeUserFile } from './disk-files';

/** Prints the dogs in play of a file, and says what it wrote. The page may still be opening while the file is read. */
export async function saveCards({ file, out, settings }: CardsJob, page: Promise<PrintPage>): Promise<void> {
  // A bad file is the thing to report, even if the page fails too.
  page.catch(() => {});
  const named = await readUserFile(file);
  const campaign = await campaignFromFile(named);
  const dogs = activeDogs(campaign);
  const ids = onlyKnown(campaign, dogs).map(({ id }) => id);
  if (!ids.length) refuse(`${named.name} has no dogs in play.`);
  let pages = 0;
  const pdf = await makePdf(
    await page,
    printoutOf(campaign, { kind: 'cards', ids }),
    settings,
    (done, total) => {
      pages = total;
      if (done && done < total) console.log(`Page ${done} of ${total}`);
    },
  );
  await writeUserFile(out, pdf);
  console.log(`Saved ${out}: ${count(ids.length, 'dog')} on ${count(pages, 'page')}.`);
  if (ids.length < dogs.length)
    console.log(`Left out ${count(dogs.length - ids.length, 'dog')} that the players do not know.`);
}
