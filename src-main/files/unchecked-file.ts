/** A campaign file of any version, not yet checked. The journal may be too large to hold, so it is read as it is asked for. */
export interface UncheckedFile {
  campaign: unknown;
  excerpt?: unknown;
  portraits?: unknown;
  /** Each action's lines, from the first action on. */
  journal(): Iterable<unknown[]>;
}

/** Turns a file into the next version's. */
export type Migration = (file: UncheckedFile) => UncheckedFile;
