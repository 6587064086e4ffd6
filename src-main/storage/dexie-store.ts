import { Dexie, type DexieOptions } from 'dexie';
import { DATABASE_NAME } from '../identity';
import { namedError, SERIAL_KEY, STORE_LOST, under, type Range, type Store } from '../platform/store';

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

    commit: ({ serial, clear = [], writes }) =>
      database.transaction('rw', records, async () => {
        const last = Number((await records.get(SERIAL_KEY))?.value ?? 0);
        if (last === serial) return;
        if (last !== serial - 1)
          throw namedError(STORE_LOST, `The store is at commit ${last}, not ${serial - 1}.`);
        for (const prefix of clear) await within(under(prefix)).delete();
        const puts = writes.flatMap(([key, value]) => (value === null ? [] : [{ key, value }]));
        await Promise.all([
          records.bulkDelete(writes.filter(([, value]) => value === null).map(([key]) => key)),
          records.bulkPut([...puts, { key: SERIAL_KEY, value: String(serial) }]),
        ]);
      }),

    erase: () => database.delete({ disableAutoOpen: false }),
  };
}
