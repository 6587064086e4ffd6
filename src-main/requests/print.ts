import { limits } from '@houndmaster/rules/limits';
import { between, id, type Id } from '@houndmaster/rules/model/fields';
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
import * as z from 'zod';
import type { Library } from '../campaign/library';
import { callPress, makePdf } from '../print/pdf';
import { dogsToPrint, printoutOf, type PrintJob } from '../print/printouts';
import { request } from './request';

const printJob = z.object({
  kind: z.enum(Object.keys(printoutNames) as PrintoutKind[]),
  ids: z.array(id).max(limits.dogs),
  copies: between(1, MOST_BLANKS).optional(),
});

/** Takes its turn with the commands. The printing itself does not, so the GM can play on. */
const prepare = (library: Library, job: PrintJob) =>
  library.withSession(async ({ stored: { campaign, journal } }) => {
    const { hideSecrets, print: settings } = library.shelf.settings;
    const ids = dogsToPrint(campaign, job).map(({ id }) => id);
    const query = {
      before: campaign.counters.journalPages,
      lines: Infinity,
      dogId: ids[1] ? undefined : ids[0],
    };
    const pages = job.kind === 'record' ? (await journal.search(query)).pages : [];
    const printout = printoutOf(
      hideSecrets && job.kind === 'gm-sheet' ? forPlayers(campaign) : campaign,
      job,
      pages.reverse().flatMap(({ entries }) => entries),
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
              if (progress.stopping) refuse('Stopped. Nothing was saved.');
              Object.assign(progress, { done, total });
            }),
          ),
      );
      return name === undefined ? undefined : { name, prints };
    }),
  ),

  'print.toPrinter': request(printJob, ({ library, platform: { printer } }, job) =>
    asJob(async (progress) => {
      const { printout, settings, prints } = await prepare(library, job);
      const sent = await printer.withPage(async (page) => {
        await callPress(page, 'show', 0, await callPress(page, 'load', printout, settings));
        if (progress.stopping) refuse('Stopped. Nothing was printed.');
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
