import type { FileKind } from '../platform/platform';

/** What can be written. A file is given the first extension. */
export const fileKinds = {
  houndmaster: { name: 'Houndmaster file', extensions: ['houndmaster'] },
  csv: { name: 'Comma-separated roster', extensions: ['csv'] },
  tsv: { name: 'Tab-separated roster', extensions: ['tsv'] },
  xlsx: { name: 'Excel workbook', extensions: ['xlsx'] },
} satisfies Record<string, FileKind>;

export const importable: FileKind = {
  name: 'Rosters and Houndmaster files',
  extensions: [...Object.keys(fileKinds), 'txt'],
};
