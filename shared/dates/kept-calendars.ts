import { calendarSchema, MOST_KEPT_CALENDARS, type Calendar } from '../model/calendar';
import { presets } from './presets';

/** The same for calendars that differ only in today's date and weekday. */
const shapeOf = (calendar: Calendar): string =>
  JSON.stringify(calendarSchema.parse({ ...calendar, offset: 0, weekShift: 0 }));

/** Of some calendars, one of each that could not otherwise be chosen again. */
export function worthKeeping(calendars: Calendar[], inUse: Calendar): Calendar[] {
  const offered = new Set([inUse, ...Object.values(presets)].map(shapeOf));
  return calendars
    .filter((calendar) => {
      const shape = shapeOf(calendar);
      return !offered.has(shape) && offered.add(shape);
    })
    .slice(0, MOST_KEPT_CALENDARS);
}
