// A commit's cost follows its bytes, and a campaign's JSON deflates to an eighth in less time than that saves.
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { deflate, deflateSync, inflateSync } from 'node:zlib';
import { SHELF_KEY } from '../campaign/keys';
import { namedError, STORE_LOST, type StoredRecord, type Write } from '../platform/store';

export type Packed = string | Uint8Array;

const LONGEST_PLAIN = 4000;
/** For a longer value it pays to use another thread. */
const LONGEST_PACKED_HERE = 200_000;
const deflated = promisify(deflate);

/** The shelf stays text, so that any version can read far enough to refuse a newer store. */
export async function packed([key, text]: Write): Promise<Write<Packed>> {
  if (text === null || text.length <= LONGEST_PLAIN || key === SHELF_KEY) return [key, text];
  // UTF-8 would spoil a text that was cut in the middle of a character. The copy leaves zlib's larger buffer behind.
  const pack = text.length > LONGEST_PACKED_HERE ? deflated : deflateSync;
  return [key, new Uint8Array(await pack(serialize(text), { level: 1 }))];
}

export function unpacked([key, value]: StoredRecord<Packed>): StoredRecord {
  try {
    return [key, typeof value === 'string' ? value : (deserialize(inflateSync(value)) as string)];
  } catch {
    throw namedError(STORE_LOST, 'A record of the store is past reading.');
  }
}
