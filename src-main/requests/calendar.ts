import { refuse } from '@houndmaster/rules/refusal';
import { capitalised } from '@houndmaster/rules/words';
import * as z from 'zod';
import { decodeText } from '../files/text';
import { request } from './request';

/** A calendar takes some 10 KB, and the rest is room for notes. Parsed JSON can be fifty times its file. */
const MOST_MEGABYTES = 5;

export const calendarRequests = {
  /** Reads the calendars of a file for the editor. Nothing changes until the GM chooses one. */
  'calendar.readFile': request(z.void(), async ({ platform }) => {
    const file = await platform.pickFile('Import a Simple Calendar file', [
      { name: 'Simple Calendar', extensions: ['json'] },
    ]);
    if (!file) return undefined;
    if (file.bytes.length > MOST_MEGABYTES * 1024 * 1024)
      refuse(
        `${file.name} is larger than the limit of ${MOST_MEGABYTES} MB for a calendar. Export it without its notes.`,
      );
    const { readSimpleCalendar } = await import('../files/simple-calendar');
    const name = capitalised(file.name.replace(/\.json$/i, '').trim()) || 'Imported';
    return readSimpleCalendar(await decodeText(file.bytes), name);
  }),
};
