/** The text of a file, in whatever encoding it was saved, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ default: chardet }, { decode }] = await Promise.all([import('chardet'), import('iconv-lite')]);
  return decode(bytes, chardet.detect(bytes) ?? 'utf-8');
}
