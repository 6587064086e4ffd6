import type { Calendar, Month } from '../model/calendar';
import { withDateOn, withWeekdayOn } from './dates';

export const month = (name: string, days: number, more: Partial<Month> = {}): Month => ({
  name,
  days,
  leapDays: days,
  festival: false,
  outsideWeek: false,
  firstWeekday: null,
  ...more,
});

const months = (days: number, ...names: string[]) => names.map((name) => month(name, days));
const feastDay = (name: string) => month(name, 1, { festival: true, outsideWeek: true });
const feastWeek = (name: string) => month(name, 7, { festival: true });

export const plainDays: Calendar = {
  name: 'Plain day count',
  months: [],
  weekdays: [],
  leapRule: 'none',
  leapEvery: 4,
  leapFrom: 0,
  yearPrefix: '',
  yearSuffix: '',
  yearNames: [],
  yearNaming: 'repeat',
  yearNamesFrom: 0,
  weekShift: 0,
  offset: 0,
};

/** Day 0 is the first day of `year`. */
function preset(year: number, fields: Partial<Calendar>, weekday = 0): Calendar {
  const newYear = { year, month: 0, day: 1 };
  return withWeekdayOn(withDateOn({ ...plainDays, ...fields }, 0, newYear), newYear, weekday);
}

// prettier-ignore
export const presets = {
  plain: plainDays,
  gregorian: preset(2000, {
    name: 'Gregorian',
    months: [
      month('January', 31), month('February', 28, { leapDays: 29 }), month('March', 31), month('April', 30),
      month('May', 31), month('June', 30), month('July', 31), month('August', 31),
      month('September', 30), month('October', 31), month('November', 30), month('December', 31),
    ],
    weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
    leapRule: 'gregorian',
  }, 5),
  harptos: preset(1368, {
    name: 'Harptos',
    months: [
      month('Hammer', 30), feastDay('Midwinter'),
      ...months(30, 'Alturiak', 'Ches', 'Tarsakh'), feastDay('Greengrass'),
      ...months(30, 'Mirtul', 'Kythorn', 'Flamerule'), feastDay('Midsummer'), { ...feastDay('Shieldmeet'), days: 0 },
      ...months(30, 'Eleasis', 'Eleint'), feastDay('Highharvestide'),
      ...months(30, 'Marpenoth', 'Uktar'), feastDay('Feast of the Moon'),
      month('Nightal', 30),
    ],
    weekdays: ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th', '10th'],
    leapRule: 'every',
    yearSuffix: 'DR',
  }),
  greyhawk: preset(591, {
    name: 'Greyhawk',
    months: [
      feastWeek('Needfest'), ...months(28, 'Fireseek', 'Readying', 'Coldeven'),
      feastWeek('Growfest'), ...months(28, 'Planting', 'Flocktime', 'Wealsun'),
      feastWeek('Richfest'), ...months(28, 'Reaping', 'Goodmonth', 'Harvester'),
      feastWeek('Brewfest'), ...months(28, 'Patchwall', 'Ready’reat', 'Sunsebb'),
    ],
    weekdays: ['Starday', 'Sunday', 'Moonday', 'Godsday', 'Waterday', 'Earthday', 'Freeday'],
    yearSuffix: 'CY',
  }),
  mystara: preset(1000, {
    name: 'Mystara',
    months: months(28,
      'Nuwmont', 'Vatermont', 'Thaumont', 'Flaurmont', 'Yarthmont', 'Klarmont',
      'Felmont', 'Fyrmont', 'Ambyrmont', 'Sviftmont', 'Eirmont', 'Kaldmont',
    ),
    weekdays: ['Lunadain', 'Gromdain', 'Tserdain', 'Moldain', 'Nytdain', 'Loshdain', 'Soladain'],
    yearSuffix: 'AC',
  }),
};
