import type { Portraits } from '@houndmaster/rules/model/portraits';
import type { Card } from '@houndmaster/rules/print/card';
import { chunks } from '@houndmaster/rules/print/flow';
import type { CardImage } from '@houndmaster/rules/print/printout';
import { bytesOfBase64 } from '../files/bytes';
import { portraitsOf } from '../files/portraits';
import type { NamedFile } from '../platform/platform';
import type { PrintPage } from '../platform/printer';
import { fileStem } from '../storage/copies';
import { callPress } from './pdf';

const CARDS_PER_PART = 6;

/** Makes a function that names each dog's pictures in turn. Namesakes are numbered, whatever their letter case. */
export function imageNamer(): (dogName: string, images: CardImage[]) => NamedFile[] {
  const taken = new Set<string>();
  return (dogName, images) => {
    let stem = fileStem(dogName);
    for (let number = 2; taken.has(stem.normalize().toLowerCase()); number++)
      stem = `${fileStem(dogName)} (${number})`;
    taken.add(stem.normalize().toLowerCase());
    return images.map(({ part, base64 }) => ({ name: `${stem} ${part}.png`, bytes: bytesOfBase64(base64) }));
  };
}

/** Draws and writes a few dogs at a time. `onProgress` may throw to stop the job. Returns how many files it wrote. */
export async function writeImages(
  page: PrintPage,
  { cards, portraits }: { cards: Card[]; portraits: Portraits },
  write: (name: string, bytes: Uint8Array) => Promise<void>,
  onProgress: (done: number, total: number) => void,
): Promise<number> {
  const named = imageNamer();
  let [done, written] = [0, 0];
  for (const part of chunks(cards, CARDS_PER_PART)) {
    onProgress(done, cards.length);
    const likenesses = part.map(({ likeness }) => likeness);
    const images = await callPress(page, 'images', part, portraitsOf(likenesses, portraits));
    const files = part.flatMap(({ name }, index) => named(name, images[index] ?? []));
    await Promise.all(files.map(({ name, bytes }) => write(name, bytes)));
    done += part.length;
    written += files.length;
  }
  return written;
}
