// Joins PDFs as Chromium writes them: one plain cross-reference table, and no object streams.

/** One character for each byte, so that positions in the text are positions in the file. */
const textOf = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
const bytesOf = (text: string) => Buffer.from(text, 'latin1');

/** The joined file's own objects. */
const CATALOG = 1;
const PAGES = 2;

function numberAfter(key: string, text: string): number {
  const found = new RegExp(`${key}\\s+(\\d+)`).exec(text);
  if (!found) throw new Error(`Chromium wrote a PDF with no ${key}.`);
  return Number(found[1]);
}

function readPdf(bytes: Uint8Array) {
  const text = textOf(bytes);
  const tableAt = numberAfter('startxref', text.slice(-64));
  const table = text.slice(tableAt);
  const starts = Array.from(table.matchAll(/^(\d{10}) \d{5} n/gm), ([, at]) => Number(at));
  const inFileOrder = [...starts, tableAt].sort((a, b) => a - b);
  const ends = new Map(inFileOrder.map((start, index) => [start, inFileOrder[index + 1]]));
  const objects = starts.map((start) => {
    const object = text.slice(start, ends.get(start));
    const streamAt = object.indexOf('stream\n');
    const head = streamAt < 0 ? object : object.slice(0, streamAt);
    return {
      head: head.replace(/^\d+ 0 obj/, ''),
      stream: bytes.subarray(start + head.length, start + object.length),
    };
  });
  const headOf = (number: number) => objects[number - 1]?.head ?? '';
  const pages = numberAfter('/Pages', headOf(numberAfter('/Root', table)));
  return { objects, pages, count: numberAfter('/Count', headOf(pages)), info: numberAfter('/Info', table) };
}

export function joinPdfs(parts: Uint8Array[]): Uint8Array {
  if (parts.length === 1 && parts[0]) return parts[0];
  const pieces: Uint8Array[] = [];
  const starts = [0, 0];
  let length = 0;
  const write = (bytes: Uint8Array) => {
    pieces.push(bytes);
    length += bytes.length;
  };
  const writeObject = (number: number, head: string) => {
    starts[number - 1] = length;
    write(bytesOf(`${number} 0 obj${head}`));
  };

  write(bytesOf('%PDF-1.4\n%\xe2\xe3\xcf\xd3\n'));
  const trees = parts.map(readPdf).map(({ objects, pages, count, info }) => {
    const shift = starts.length;
    for (const [index, { head, stream }] of objects.entries()) {
      // The information dictionary holds the title, which is the GM's own text, and refers to nothing.
      const moved =
        index + 1 === info ? head : head.replace(/\b\d+(?= 0 R\b)/g, (old) => `${Number(old) + shift}`);
      writeObject(
        index + 1 + shift,
        index + 1 === pages ? moved.replace('<<', `<</Parent ${PAGES} 0 R\n`) : moved,
      );
      write(stream);
    }
    return { root: `${pages + shift} 0 R`, count, info: info + shift };
  });
  const count = trees.reduce((sum, { count }) => sum + count, 0);
  writeObject(
    PAGES,
    `\n<</Type /Pages /Count ${count} /Kids [${trees.map(({ root }) => root).join(' ')}]>>\nendobj\n`,
  );
  writeObject(CATALOG, `\n<</Type /Catalog /Pages ${PAGES} 0 R>>\nendobj\n`);
  const entries = starts.map((start) => `${String(start).padStart(10, '0')} 00000 n \n`).join('');
  const size = starts.length + 1;
  write(
    bytesOf(
      `xref\n0 ${size}\n0000000000 65535 f \n${entries}trailer\n<</Size ${size} /Root ${CATALOG} 0 R /Info ${trees[0]?.info} 0 R>>\nstartxref\n${length}\n%%EOF\n`,
    ),
  );
  return Buffer.concat(pieces);
}
