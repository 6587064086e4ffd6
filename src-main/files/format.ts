import { Refusal } from '@houndmaster/rules/refusal';
import { toFormat2 } from './format-2/migration';
import type { Migration, UncheckedFile } from './unchecked-file';

/** The first takes version 1 to 2. Stores migrate through the same list, by way of the file form. */
export const migrations: Migration[] = [toFormat2];

/** The version of both the store and the campaign file. */
export const formatVersion = (): number => migrations.length + 1;

export class NewerFormat extends Refusal {}

export function refuseIfNewer(version: number, what: string): void {
  if (version > formatVersion()) {
    throw new NewerFormat(
      `${what} comes from a newer Houndmaster (format ${version}; this one reads up to ${formatVersion()}). It has not been touched. Install the newer version to open it.`,
    );
  }
}

export const migrated = (file: UncheckedFile, version: number): UncheckedFile =>
  migrations.slice(version - 1).reduce((older, migrate) => migrate(older), file);
