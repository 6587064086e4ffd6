import type { Calendar, Month } from '../model/calendar';
import { dateOf, formatNamedYear, hasMonths, modulo, monthLengths, weekdayOf, yearStart } from './dates';

const PLAIN_PAGE_DAYS = 28;
const PLAIN_COLUMNS = 7;
/** A longer week is too wide for a row. */
const MOST_COLUMNS = 12;

/** A month or a festival, as it lies on the grid. */
export interface Block {
  name: string;
  festival: boolean;
  first: number;
  days: number;
  /** The number that its first day bears. */
  firstNumber: number;
  /** Empty cells before its first day. */
  indent: number;
}

/** A month with the festivals that follow it. Every day is on exactly one page. */
export interface Page {
  title: string;
  first: number;
  last: number;
  columns: number;
  /** Empty where the columns are not weekdays. */
  headings: string[];
  blocks: Block[];
}

function plainPage(day: number): Page {
  const first = day - modulo(day, PLAIN_PAGE_DAYS);
  const last = first + PLAIN_PAGE_DAYS - 1;
  const block = {
    name: '',
    festival: false,
    first,
    days: PLAIN_PAGE_DAYS,
    firstNumber: first + 1,
    indent: 0,
  };
  return {
    title: `Days ${first + 1} to ${last + 1}`,
    first,
    last,
    columns: PLAIN_COLUMNS,
    headings: [],
    blocks: [block],
  };
}

export function pageOf(calendar: Calendar, day: number): Page {
  if (!hasMonths(calendar)) return plainPage(day);
  const { year } = dateOf(calendar, day);
  const headings = calendar.weekdays.length <= MOST_COLUMNS ? calendar.weekdays : [];
  let blocks: Block[] = [];
  let first = yearStart(calendar, year);
  for (const [month, days] of monthLengths(calendar, year).entries()) {
    if (!days) continue;
    const { name, festival } = calendar.months[month] as Month;
    if (!festival && blocks.some((block) => !block.festival)) {
      if (day < first) break;
      blocks = [];
    }
    const indent = headings.length ? (weekdayOf(calendar, { year, month, day: 1 }) ?? 0) : 0;
    blocks.push({ name, festival, first, days, firstNumber: 1, indent });
    first += days;
  }
  const [opening] = blocks as [Block];
  const { name } = blocks.find(({ festival }) => !festival) ?? opening;
  const title = `${name} ${formatNamedYear(calendar, year)}`;
  return {
    title,
    first: opening.first,
    last: first - 1,
    columns: headings.length || PLAIN_COLUMNS,
    headings,
    blocks,
  };
}
