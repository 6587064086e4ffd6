import { onlyKnown } from '@houndmaster/rules/model/known';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { refuse } from '@houndmaster/rules/refusal';
import { count } from '@houndmaster/rules/words';
import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
import type { Printout } from '@houndmaster/rules/print/printout';
import path from 'node:path';
import { portraitsOf } from '../files/portraits';
import { writeImages } from '../print/images';
import { campaignFromFile } from '../files/campaign-from-file';
import type { PrintPage } from '../platform/printer';
import { makePdf } from '../print/pdf';
import { printoutOf } from '../print/printouts';
import type { CardsJob } from './cards-job';
import { makeUserFolder, readUserFile, writeUserFile } from './disk-files';

type Cards = Extract<Printout, { cards: unknown }>;

async function savePdf(
  page: PrintPage,
  printout: Cards,
  out: string,
  settings: PrintSettings,
): Promise<void> {
  let pages = 0;
  const pdf = await makePdf(page, printout, settings, (done, total) => {
    pages = total;
    if (done && done < total) console.log(`Page ${done} of ${total}`);
  });
  await writeUserFile(out, pdf);
  console.log(`Saved ${out}: ${count(printout.cards.length, 'dog')} on ${count(pages, 'page')}.`);
}

const DOGS_BETWEEN_REPORTS = 60;

async function saveImages(page: PrintPage, printout: Cards, folder: string): Promise<void> {
  await makeUserFolder(folder);
  const files = await writeImages(
    page,
    printout,
    (name, bytes) => writeUserFile(path.join(folder, name), bytes),
    (done, total) => done && done % DOGS_BETWEEN_REPORTS === 0 && console.log(`Dog ${done} of ${total}`),
  );
  console.log(`Saved ${count(files, 'picture')} of ${count(printout.cards.length, 'dog')} in ${folder}.`);
}

/** Prints the dogs in play of a file, and says what it wrote. The page may still be opening while the file is read. */
export async function saveCards(
  { file, out, images, settings }: CardsJob,
  page: Promise<PrintPage>,
): Promise<void> {
  // A bad file is the thing to report, even if the page fails too.
  page.catch(() => {});
  const named = await readUserFile(file);
  const { campaign, portraits } = await campaignFromFile(named);
  const dogs = activeDogs(campaign);
  const known = onlyKnown(campaign, dogs);
  if (!known.length) refuse(`${named.name} has no dogs in play.`);
  const job = { kind: 'cards' as const, ids: known.map(({ id }) => id) };
  const printout = printoutOf(campaign, job, [], portraitsOf(known, portraits)) as Cards;
  if (out) await savePdf(await page, printout, out, settings);
  if (images) await saveImages(await page, printout, images);
  if (known.length < dogs.length)
    console.log(`Left out ${count(dogs.length - known.length, 'dog')} that the players do not know.`);
}
