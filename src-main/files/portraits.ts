// Portraits are made by the window, which crops and scales them. Here they are only checked, since a file may hold anything.
import type { Dog } from '@houndmaster/rules/model/dog';
import {
  MOST_PORTRAIT_BYTES,
  PORTRAIT_SIDE,
  portraitKeys,
  type Portraits,
} from '@houndmaster/rules/model/portraits';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { bytesOf, bytesOfBase64, checksumOf } from './bytes';

const [MARK, START, END, BASELINE_FRAME] = [0xff, 0xd8, 0xd9, 0xc0];

/** A whole JPEG that is small in bytes and in pixels. */
export function isPortrait(bytes: Uint8Array): boolean {
  const word = (at: number) => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  const isMark = (at: number, kind: number) => bytes[at] === MARK && bytes[at + 1] === kind;
  if (bytes.length > MOST_PORTRAIT_BYTES || !isMark(0, START) || !isMark(bytes.length - 2, END)) return false;
  for (let at = 2; bytes[at] === MARK; at += 2 + word(at + 2))
    if (isMark(at, BASELINE_FRAME)) return word(at + 5) === PORTRAIT_SIDE && word(at + 7) === PORTRAIT_SIDE;
  return false;
}

/** Those of some portraits that belong to these dogs. A dog whose portrait is missing is drawn in outline. */
export const portraitsOf = (dogs: Iterable<Pick<Dog, 'portrait'> | null>, all: unknown): Portraits =>
  Object.fromEntries(
    portraitKeys(dogs).flatMap((key) => {
      const base64 = (all as Record<string, unknown> | undefined)?.[key];
      return typeof base64 === 'string' ? [[key, base64]] : [];
    }),
  );

/** For a file from outside. The app's own copies have a checksum for the whole. */
export async function checkPortraits(dogs: readonly Dog[], portraits: Portraits = {}): Promise<void> {
  for (const [key, base64] of Object.entries(portraits)) {
    const bytes =
      z
        .base64()
        .max(2 * MOST_PORTRAIT_BYTES)
        .safeParse(base64).success && bytesOfBase64(base64);
    if (!bytes || !isPortrait(bytes) || (await checksumOf(bytes)) !== key)
      refuse(
        `The file is damaged: the portrait of ${dogs.find(({ portrait }) => portrait === key)?.name} cannot be read.`,
      );
  }
}

/** The field of a campaign file. */
export const portraitsField = (portraits: Portraits): Uint8Array =>
  bytesOf(Object.keys(portraits).length ? `"portraits":${JSON.stringify(portraits)},` : '');
