import { theyDo } from '../encounter/fight';
import { runningScene } from '../encounter/scenes';
import { muster } from '../encounter/muster';
import { isBleeding } from '../encounter/deaths-door';
import * as z from 'zod';
import { formatDate, hasMonths, withDateOn } from '../dates/dates';
import { worthKeeping } from '../dates/kept-calendars';
import { calendarSchema, dateSchema, noteSchema } from '../model/calendar';
import { id, type Id } from '../model/fields';
import { MOST_SPANS, spanSchema, type Span } from '../model/journey';
import { assignGiven, command, type Play } from '../play/play';
import { withSecretAbsences } from '../players/secret-absences';
import { refuse } from '../refusal';
import { advance } from '../time/advance';
import { plainSpan } from '../time/spans';
import { count } from '../words';

const span = spanSchema
  .partial({ pace: true, hours: true, behindIds: true, aloneIds: true })
  .transform((given) => {
    const whole = plainSpan(given.pace ?? 'downtime', given.days);
    assignGiven(whole, given);
    return whole;
  });

/** The spans to live, naming only dogs and people that the campaign has. */
function spansToLive({ campaign, secretsHidden }: Play, given?: Span[]): Span[] {
  const left = campaign.info.journey?.left ?? [];
  const spans = given && secretsHidden ? withSecretAbsences(campaign, given) : (given ?? left);
  if (!spans.length) refuse('No journey is waiting to go on.');
  const exists = (id: Id) => campaign.dogs.has(id) || campaign.people.has(id);
  return spans.map((span) => ({
    ...span,
    behindIds: span.behindIds.filter(exists),
    aloneIds: span.aloneIds.filter(exists),
  }));
}

export const calendarCommands = {
  'time.advance': command({
    input: z.object({
      /** With none, the rest of the advance that halted. */
      spans: z
        .array(span)
        .min(1, 'give at least one')
        .max(MOST_SPANS, `an advance holds at most ${MOST_SPANS}`)
        .optional(),
      stopAtDecision: z.boolean().default(false),
    }),
    run(play, { spans, stopAtDecision }) {
      const scene = runningScene(play.campaign);
      const bleeding = scene
        ? muster(play.campaign, scene).fighters.filter((one) => isBleeding(one) && one.allied && !one.hidden)
        : [];
      if (bleeding.length)
        play.breakRule(
          'deaths-door',
          `${theyDo(bleeding, 'is', 'are')} still bleeding in the fight, and would die within minutes unless bound.`,
        );
      const { days, left } = advance(play, spansToLive(play, spans), stopAtDecision);
      return { label: `Advance ${count(days, 'day')}`, audience: 'players', days, left };
    },
  }),

  /** Only the names of days change: the campaign's day, and so every clock, stays as it is. */
  'calendar.set': command({
    input: z.object({
      calendar: calendarSchema,
      today: dateSchema.optional(),
      /** The calendar of which this is a new version: 0 is the one in use, and the kept ones follow. */
      replaces: z.int().nonnegative().optional(),
    }),
    run(play, { calendar, today, replaces }) {
      const { day } = play.campaign.info;
      if (hasMonths(calendar) && !today) refuse('Say what the date is today.');
      const next = today ? withDateOn(calendar, day, today) : calendar;
      const [was, is] = [formatDate(play.campaign.calendar, day), formatDate(next, day)];
      const { kept = [], ...inUse } = play.campaign.calendar;
      const others = worthKeeping(
        [inUse, ...kept].filter((_, index) => index !== replaces),
        next,
      );
      Object.assign(play.editPart('calendar'), next, { kept: others.length ? others : undefined });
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
