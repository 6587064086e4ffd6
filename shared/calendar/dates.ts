import type { Calendar } from '../model/calendar';

export const formatDate = (_calendar: Calendar, day: number): string => `Day ${day + 1}`;
