import { limits } from '@houndmaster/rules/limits';

/** Given a free choice, the detector takes a few accented names for some rarer encoding. */
const encodings = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ chardet }, { decode }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: encodings, maxBytes: limits.fileBytes });
  // The detector's names for text with a mark are Python's, which leave the byte order unsaid.
  return decode(bytes, encoding?.replace('-SIG', '') ?? 'utf-8', {
    defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
  });
}
