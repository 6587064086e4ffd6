import { checkFileSize } from '@houndmaster/rules/limits';
import { unzipSync, ZipPassThrough, type Unzipped } from 'fflate';

const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_AT = 16;

/** The XML parts of a workbook. It throws if one is damaged, and refuses before it would unpack too much. */
export function xmlParts(bytes: Uint8Array): Unzipped {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      checkFileSize('Unpacked, the workbook', (unpacked += Math.max(size, originalSize)));
      return true;
    },
  });
  // fflate skips the checksums, and one flipped bit can unpack to a different score.
  const recorded = recordedChecksums(bytes);
  for (const [name, part] of Object.entries(parts)) {
    if (!recorded.has(checksumOf(part))) throw new Error(`${name} fails its checksum.`);
  }
  return parts;
}

function recordedChecksums({ buffer, byteOffset, length }: Uint8Array): Set<number> {
  const view = new DataView(buffer, byteOffset, length);
  const checksums = new Set<number>();
  for (let at = 0; at + CHECKSUM_AT + 4 <= length; at++) {
    if (view.getUint32(at, true) === DIRECTORY_ENTRY) checksums.add(view.getInt32(at + CHECKSUM_AT, true));
  }
  return checksums;
}

function checksumOf(part: Uint8Array): number {
  const summer = Object.assign(new ZipPassThrough(''), { ondata() {} });
  summer.push(part, true);
  return summer.crc | 0;
}
