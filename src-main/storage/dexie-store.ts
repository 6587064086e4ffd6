import { Dexie, type DexieOptions } from 'dexie';
import { DATABASE_NAME } from '../identity';
import { namedError, SERIAL_KEY, STORE_LOST, under, type Range, type Store } from '../platform/store';

const REPEATED = 'RepeatedCommit';

/** It keeps each value as it is given: text, or the bytes that the desktop app has packed it into. */
export function openDexieStore(options?: DexieOptions): Store & { erase(): Promise<void> } {
  const database = new Dexie(DATABASE_NAME, {
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
    ...options,
  });
  // The format's version is a record, so that a newer store can be read far enough to refuse it.
  database.version(1).stores({ records: 'key' });
  const records = database.table<{ key: string; value: string }, string>('records');
  const within = ({ from, to }: Range) => records.where('key').between(from, to);

  return {
    async read(range) {
      const ordered = range.last ? within(range).reverse() : within(range);
      const most = range.last ?? range.first;
      const found = await (most ? ordered.limit(most) : ordered).toArray();
      return found.map(({ key, value }) => [key, value]);
    },

    // The serial is read along with the writes, not before them. A commit that comes twice is then rolled back.
    commit: ({ serial, clear = [], writes }) =>
      database
        .transaction('rw', records, async () => {
          for (const prefix of clear) await within(under(prefix)).delete();
          const puts = writes.flatMap(([key, value]) => (value === null ? [] : [{ key, value }]));
          const [before] = await Promise.all([
            records.get(SERIAL_KEY),
            records.bulkDelete(writes.filter(([, value]) => value === null).map(([key]) => key)),
            records.bulkPut([...puts, { key: SERIAL_KEY, value: String(serial) }]),
          ]);
          const last = Number(before?.value ?? 0);
          if (last !== serial - 1)
            throw namedError(
              last === serial ? REPEATED : STORE_LOST,
              `The store is at commit ${last}, not ${serial - 1}.`,
            );
        })
        .catch((error: Error) => (error.name === REPEATED ? undefined : Promise.reject(error))),

    erase: () => database.delete({ disableAutoOpen: false }),
  };
}
