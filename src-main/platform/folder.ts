/** A flat folder of files, each written whole or not at all. */
export interface Folder {
  /** Where the GM would find it. */
  location: string;
  list(): Promise<string[]>;
  /** With `mostBytes`, only the file's start. */
  read(name: string, mostBytes?: number): Promise<Uint8Array>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}
