import { checkFileSize } from '@houndmaster/rules/limits';
import { capitalised } from '@houndmaster/rules/words';
import * as z from 'zod';
import { decodeText } from '../files/text';
import { request } from './request';

export const calendarRequests = {
  /** Reads the calendars of a file for the editor. Nothing changes until the GM chooses one. */
  'calendar.readFile': request(z.void(), async ({ platform }) => {
    const file = await platform.pickFile('Import a Simple Calendar file', [
      { name: 'Simple Calendar', extensions: ['json'] },
    ]);
    if (!file) return undefined;
    checkFileSize(file.name, file.bytes.length);
    const { readSimpleCalendar } = await import('../files/simple-calendar');
    const name = capitalised(file.name.replace(/\.json$/i, '').trim()) || 'Imported';
    return readSimpleCalendar(await decodeText(file.bytes), name);
  }),
};
