export type StoredRecord = [key: string, value: string];

/** Null deletes the record. */
export type Write = [key: string, value: string | null];

export interface Range {
  from: string;
  /** Not included. */
  to: string;
  /** Only this many, taken from the end and returned last first. */
  last?: number;
}

export interface Commit {
  /** One more than the commit before. Sending a commit twice applies it once. */
  serial: number;
  /** Everything under these prefixes goes first. */
  clear?: string[];
  writes: Write[];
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
