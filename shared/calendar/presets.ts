import type { Calendar } from '../model/calendar';

export const plainDays: Calendar = { name: 'Plain day count' };
