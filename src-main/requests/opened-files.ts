import type { Library } from '../campaign/library';
import type { NamedFile } from '../platform/platform';

/** Readers of the files that the desktop has asked the app to open, oldest first, until the page takes them. */
export const openedFiles = new WeakMap<Library, (() => Promise<NamedFile>)[]>();
