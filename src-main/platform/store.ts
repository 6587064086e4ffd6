export type StoredRecord<Value = string> = [key: string, value: Value];

/** Null deletes the record. */
export type Write<Value = string> = [key: string, value: Value | null];

export interface Range {
  from: string;
  /** Not included. */
  to: string;
  /** Only this many, taken from the end and returned last first. */
  last?: number;
  /** Only this many, taken from the start. */
  first?: number;
}

export interface Commit<Value = string> {
  /** One more than the commit before. Sending a commit twice applies it once. */
  serial: number;
  /** Everything under these prefixes goes first. */
  clear?: string[];
  writes: Write<Value>[];
}

/** Text records by key, with all-or-nothing commits. */
export interface Store {
  read(range: Range): Promise<StoredRecord[]>;
  commit(commit: Commit): Promise<void>;
}

/** The record that holds the last commit's serial. */
export const SERIAL_KEY = 'serial';

/** The name of the error for a store that is not as the last commit left it. */
export const STORE_LOST = 'StoreLost';

export const under = (prefix: string): Range => ({ from: prefix, to: `${prefix}\uffff` });

export async function readOne(store: Store, key: string): Promise<string | undefined> {
  const [record] = await store.read({ from: key, to: `${key}\0` });
  return record?.[1];
}

export const namedError = (name: string, message: string): Error =>
  Object.assign(new Error(message), { name });

export const isDiskFull = ({ name, message }: Error): boolean =>
  /quota|no.space|ENOSPC/i.test(`${name} ${message}`);

/** The names that IndexedDB and Dexie give to a database whose files cannot be read. */
const UNREADABLE = /^(Unknown|DatabaseClosed|OpenFailed|Abort|Data|InvalidState|NotFound|NotReadable)Error$/;

/** Whether an error shows that the store itself is damaged. A full disk, a lock or a fault of the app does not. */
export function isDamage(error: Error): boolean {
  if (isDiskFull(error) || /in use|\block/i.test(error.message)) return false;
  return error instanceof SyntaxError || error.name === STORE_LOST || UNREADABLE.test(error.name);
}
