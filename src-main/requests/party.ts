import { partyColumns, readPartyCells } from '@houndmaster/rules/exchange/party-cells';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { request } from './request';

const LONGEST_PASTE = 200_000;

/** A spreadsheet separates its cells with tabs. A comma or a semicolon counts only if every line has one. */
function separatorOf(text: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const parts = (mark: string) => lines.every((line) => line.includes(mark));
  const isTable = !text.includes('\t') && (/\d/.test(text) || /^\W*name\b/i.test(text));
  return (isTable && [';', '|', ','].find(parts)) || '\t';
}

export const partyRequests = {
  /** `from` is the column that the cells are pasted into. It counts only if they have no headings. */
  'party.readCells': request(
    z.object({ text: z.string(), from: z.enum(partyColumns) }),
    async (_, { text, from }) => {
      if (text.length > LONGEST_PASTE) refuse('That is too much text for a party. Copy only its rows.');
      const { readDelimited } = await import('../files/delimited');
      return readPartyCells(readDelimited(text, separatorOf(text)), from);
    },
  ),
};
