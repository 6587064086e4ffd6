import { limits } from '@houndmaster/rules/limits';
import { between, id, type Id } from '@houndmaster/rules/model/fields';
import { portraitKeys } from '@houndmaster/rules/model/portraits';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { fingerprint } from '@houndmaster/rules/print/card';
import { duplexEdge } from '@houndmaster/rules/print/imposition';
import {
  isOfCards,
  MOST_BLANKS,
  pageSize,
  printoutNames,
  type PrintoutKind,
} from '@houndmaster/rules/print/printout';
import { refuse } from '@houndmaster/rules/refusal';
import { zipSync } from 'fflate';
import * as z from 'zod';
import type { Library } from '../campaign/library';
import { imageNamer, writeImages } from '../print/images';
import { callPress, makePdf } from '../print/pdf';
import { dogsToPrint, printoutOf, type PrintJob } from '../print/printouts';
import { fileStem } from '../storage/copies';
import { request } from './request';

const printJob = z.object({
  kind: z.enum(Object.keys(printoutNames) as PrintoutKind[]),
  ids: z.array(id).max(limits.dogs),
  copies: between(1, MOST_BLANKS).optional(),
});

/** Takes its turn with the commands. The printing itself does not, so the GM can play on. */
const prepare = (library: Library, job: PrintJob) =>
  library.withSession(async ({ stored: { campaign, journal, gallery } }) => {
    const { hideSecrets, print: settings } = library.shelf.settings;
    if (hideSecrets && job.kind === 'scene')
      refuse('A scene’s sheet has its foes’ figures. Show secrets first.');
    const dogs = dogsToPrint(campaign, job);
    const ids = dogs.map(({ id }) => id);
    const query = {
      before: campaign.counters.journalPages,
      lines: Infinity,
      dogId: ids[1] ? undefined : ids[0],
    };
    const pages = job.kind === 'record' ? (await journal.search(query)).pages : [];
    const printout = printoutOf(
      hideSecrets && ['gm-sheet', 'prices'].includes(job.kind) ? forPlayers(campaign) : campaign,
      job,
      pages.reverse().flatMap(({ entries }) => entries),
      job.kind === 'gm-sheet' ? {} : await gallery.read(portraitKeys(dogs)),
    );
    const cards = printout.kind === 'cards' ? printout.cards : [];
    const prints = cards.map((card, index): [Id, number] => [ids[index] as Id, fingerprint(card)]);
    return { printout, settings, prints };
  });

/** There is one print page, so there is one job at a time. */
let running: { done: number; total: number; stopping: boolean } | undefined;

async function asJob<Result>(
  work: (progress: NonNullable<typeof running>) => Promise<Result>,
): Promise<Result> {
  if (running) refuse('Something is being printed. Wait for it, or stop it.');
  running = { done: 0, total: 0, stopping: false };
  try {
    return await work(running);
  } finally {
    running = undefined;
  }
}

export const printRequests = {
  /** For the preview, and for a browser to print by itself. */
  'print.prepare': request(printJob, ({ library }, job) => prepare(library, job)),

  /** Opens the print page ahead of need. */
  'print.warmUp': request(z.void(), ({ platform }) => platform.printer.withPage(async () => {})),

  /** Undefined if the GM cancels. */
  'print.savePdf': request(printJob, ({ library, platform }, job) =>
    asJob(async (progress) => {
      const { printout, settings, prints } = await prepare(library, job);
      const name = await platform.saveFile(
        `${printoutNames[job.kind]}.pdf`,
        { name: 'PDF', extensions: ['pdf'] },
        () =>
          platform.printer.withPage((page) =>
            makePdf(page, printout, settings, (done, total) => {
              if (progress.stopping) refuse('You stopped it, so nothing was saved.');
              Object.assign(progress, { done, total });
            }),
          ),
      );
      return name === undefined ? undefined : { name, prints };
    }),
  ),

  /** Writes a folder of PNGs inside the one that the GM picks. Undefined if the GM cancels. */
  'print.saveImages': request(printJob.shape.ids, ({ library, platform }, ids) =>
    asJob(async (progress) => {
      const folders = platform.outsideFolders ?? refuse('In a browser, save pictures from the Cards screen.');
      const { printout } = await prepare(library, { kind: 'cards', ids });
      const parent = await folders.pick('Choose where to put the folder of pictures');
      if (parent === undefined || printout.kind !== 'cards') return undefined;
      const folder = folders.open(parent, fileStem(printout.title));
      const write = (name: string, bytes: Uint8Array) =>
        folder
          .write(name, bytes)
          .catch(({ message }: Error) => refuse(`${name} could not be saved. (${message})`));
      const files = await platform.printer.withPage((page) =>
        writeImages(page, printout, write, (done, total) => {
          if (progress.stopping) refuse(`Stopped. The pictures so far are in ${folder.location}.`);
          Object.assign(progress, { done, total });
        }),
      );
      return { files, location: folder.location };
    }),
  ),

  /** A browser draws the pictures in its own page, and can save only one file. */
  'print.zipImages': request(
    z.array(
      z.object({
        name: z.string(),
        images: z.array(z.object({ part: z.string().regex(/^[\w ]+$/), base64: z.base64() })),
      }),
    ),
    ({ platform }, dogs) =>
      platform.saveFile('Dog cards.zip', { name: 'ZIP', extensions: ['zip'] }, async () => {
        const named = imageNamer();
        const files = dogs.flatMap(({ name, images }) => named(name, images));
        return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 0 });
      }),
  ),

  'print.toPrinter': request(printJob, ({ library, platform: { printer } }, job) =>
    asJob(async (progress) => {
      const { printout, settings, prints } = await prepare(library, job);
      const sent = await printer.withPage(async (page) => {
        await callPress(page, 'show', 0, await callPress(page, 'load', printout, settings));
        if (progress.stopping) refuse('You stopped it, so nothing was printed.');
        return page.print(
          pageSize(job.kind, settings),
          isOfCards(job.kind) ? duplexEdge(settings) : undefined,
        );
      });
      return sent ? { prints } : undefined;
    }),
  ),

  'print.progress': request(z.void(), () => running && { done: running.done, total: running.total }),

  'print.stop': request(z.void(), () => void (running && (running.stopping = true))),
};
