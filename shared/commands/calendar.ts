import * as z from 'zod';
import { formatDate, hasMonths, withDateOn } from '../dates/dates';
import { calendarSchema, dateSchema, noteSchema } from '../model/calendar';
import { id } from '../model/fields';
import { assignGiven, command } from '../play/play';
import { refuse } from '../refusal';
import { advance } from '../time/advance';
import { paces, plainSpan } from '../time/spans';
import { count } from '../words';

const hoursError = 'must be from 0 to 24, in quarters of an hour';

const span = z
  .object({
    pace: z.enum(paces).default('downtime'),
    days: z.int('must be a whole number').min(1, 'must be at least 1'),
    hours: z
      .number(hoursError)
      .min(0, hoursError)
      .max(24, hoursError)
      .multipleOf(0.25, hoursError)
      .optional(),
    behindIds: z.array(id).default([]),
    aloneIds: z.array(id).default([]),
  })
  .transform((given) => ({ ...given, hours: given.hours ?? plainSpan(given.pace, given.days).hours }));

export const calendarCommands = {
  'time.advance': command({
    input: z.object({
      spans: z.array(span).min(1, 'give at least one').max(100, 'an advance holds at most 100'),
      stopAtDecision: z.boolean().default(false),
    }),
    run(play, { spans, stopAtDecision }) {
      const { days, left } = advance(play, spans, stopAtDecision);
      return { label: `Advance ${count(days, 'day')}`, audience: 'players', days, left };
    },
  }),

  /** Only the names of days change: the campaign's day, and so every clock, stays as it is. */
  'calendar.set': command({
    input: z.object({ calendar: calendarSchema, today: dateSchema.optional() }),
    run(play, { calendar, today }) {
      const { day } = play.campaign.info;
      if (hasMonths(calendar) && !today) refuse('Say what the date is today.');
      const next = today ? withDateOn(calendar, day, today) : calendar;
      const [was, is] = [formatDate(play.campaign.calendar, day), formatDate(next, day)];
      Object.assign(play.editPart('calendar'), next);
      return { label: was === is ? 'Edit the calendar' : `Make today ${is}`, audience: 'players' };
    },
  }),

  'note.add': command({
    input: noteSchema.omit({ id: true }).partial({ public: true }),
    run: (play, fields) => ({
      label: 'Add a note',
      audience: 'gm',
      id: play.add('notes', (id) => ({
        id,
        day: fields.day,
        text: fields.text,
        public: fields.public ?? play.secretsHidden,
      })).id,
    }),
  }),

  'note.edit': command({
    input: noteSchema.partial().extend({ id }),
    run(play, { id, ...fields }) {
      assignGiven(play.edit('notes', id), fields);
      return { label: 'Edit a note', audience: 'gm' };
    },
  }),

  'note.remove': command({
    input: z.object({ id }),
    run(play, { id }) {
      play.remove('notes', id);
      return { label: 'Remove a note', audience: 'gm' };
    },
  }),
};
