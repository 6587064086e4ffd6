import type { Id } from '@houndmaster/rules/model/fields';
import type { Action } from '../app/actions.svelte';
import { modal } from '../app/modal.svelte';
import { navigation } from '../app/navigation.svelte';

export const showTrack = (dogId: Id, id: Id) => modal.load(import('./TrackDialog.svelte'), { dogId, id });
export const editCalendar = () => modal.load(import('./CalendarEditor.svelte'), {});

export const calendarActions: Action[] = [
  { id: 'time.advance', label: 'Advance time', run: () => navigation.go('calendar') },
  { id: 'calendar.edit', label: 'Set the date, or change or import the calendar', run: editCalendar },
];
