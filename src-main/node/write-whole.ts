import { writeFile } from 'atomically';
import { Readable } from 'node:stream';

/** The one way to write a file: whole, or not at all. Given bytes and not a stream, the library ignores a short write. */
export const writeWhole = (file: string, contents: Uint8Array | string): Promise<void> =>
  writeFile(file, Readable.from([contents]));
