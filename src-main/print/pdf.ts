import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
import { cardsPerSheet } from '@houndmaster/rules/print/imposition';
import { isOfCards, type Press, type Printout } from '@houndmaster/rules/print/printout';
import { bytesOfBase64 } from '../files/bytes';
import type { PrintPage } from '../platform/printer';
import { joinPdfs } from './join-pdfs';

/** Chromium slows as a document grows, and says nothing until it is done, so a long job goes in parts. */
const CARDS_PER_PART = 60;
const FULL_PAGES_PER_PART = 30;

export const callPress = <Method extends keyof Press>(
  page: PrintPage,
  method: Method,
  ...args: Parameters<Press[Method]>
) =>
  // JSON is read far more quickly from a string than as a literal.
  page.evaluate(`press.${method}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`) as Promise<
    Awaited<ReturnType<Press[Method]>>
  >;

/** `onProgress` is told the pages done before each part, and may throw to stop the job. */
export async function makePdf(
  page: PrintPage,
  printout: Printout,
  settings: PrintSettings,
  onProgress: (done: number, total: number) => void,
): Promise<Uint8Array> {
  const total = await callPress(page, 'load', printout, settings);
  const perPart = isOfCards(printout.kind)
    ? (2 * CARDS_PER_PART) / cardsPerSheet(settings)
    : FULL_PAGES_PER_PART;
  function* parts(): Generator<[first: number, end: number]> {
    for (let done = 0; done < total; done += perPart) {
      onProgress(done, total);
      yield [done, done + perPart];
    }
    onProgress(total, total);
  }
  async function* printedParts() {
    for (const part of parts()) {
      await callPress(page, 'show', ...part);
      yield await page.pdf();
    }
  }
  if (!(await callPress(page, 'beginPdf'))) return joinPdfs(printedParts());
  for (const part of parts()) await callPress(page, 'write', ...part);
  return bytesOfBase64(await callPress(page, 'endPdf'));
}
