import { limits } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';

/** Given a free choice, the detector takes a few accented names for some rarer encoding. */
const includeEncodings = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ chardet }, { decode }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: limits.fileBytes });
  // For UTF-16 with a mark, the detector leaves the byte order unsaid and the decoder does not read it.
  const defaultEncoding = bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return decode(bytes, encoding ?? refuse('This is not a text file, or it is damaged.'), { defaultEncoding });
}
