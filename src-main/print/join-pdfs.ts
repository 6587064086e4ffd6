import type { PDFDocument } from '@cantoo/pdf-lib';

async function load(bytes: Uint8Array): Promise<PDFDocument> {
  const { PDFDocument, ParseSpeeds } = await import('@cantoo/pdf-lib');
  return PDFDocument.load(bytes, { parseSpeed: ParseSpeeds.Fastest, updateMetadata: false });
}

async function append(whole: Promise<PDFDocument>, bytes: Uint8Array): Promise<PDFDocument> {
  const [joined, part] = await Promise.all([whole, load(bytes)]);
  for (const page of await joined.copyPages(part, part.getPageIndices())) joined.addPage(page);
  return joined;
}

/** Joins each part while the next is being made. A job of one part never loads the library. */
export async function joinPdfs(parts: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  let first: Uint8Array | undefined;
  let whole: Promise<PDFDocument> | undefined;
  for await (const part of parts) {
    if (first) whole = append(whole ?? load(first), part);
    first ??= part;
    // A failure is reported below, unless the job is stopped first.
    whole?.catch(() => {});
  }
  return whole
    ? (await whole).save({ useObjectStreams: false, objectsPerTick: Infinity })
    : (first ?? new Uint8Array());
}
