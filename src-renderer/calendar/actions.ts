import type { Id } from '@houndmaster/rules/model/fields';
import type { Component } from 'svelte';
import type { Action } from '../app/actions.svelte';
import { modal } from '../app/modal.svelte';
import { navigation } from '../app/navigation.svelte';

/** The dialogs stay out of the first bundle. */
async function open<Props extends Record<string, unknown>>(
  loading: Promise<{ default: Component<Props> }>,
  props: Props,
): Promise<void> {
  modal.open((await loading).default, props);
}

export const planLessons = (ids: Id[]) => open(import('./Planner.svelte'), { ids });
export const acclimate = (ids: Id[]) => open(import('./JobDialog.svelte'), { ids, forRole: false });
export const trainForRole = (ids: Id[]) => open(import('./JobDialog.svelte'), { ids, forRole: true });
export const keepCompany = (ids: Id[]) => open(import('./BondDialog.svelte'), { ids, adopting: false });
export const handOver = (ids: Id[]) => open(import('./BondDialog.svelte'), { ids, adopting: true });
export const changeTrainer = (ids: Id[]) => open(import('./TrainerDialog.svelte'), { ids });
export const meetDogs = (personId: Id | null) => open(import('./MeetingDialog.svelte'), { personId });
export const showTrack = (dogId: Id, id: Id) => open(import('./TrackDialog.svelte'), { dogId, id });
export const editCalendar = () => open(import('./CalendarEditor.svelte'), {});

export const clockActions: Action[] = [
  { id: 'job.acclimate', label: 'Acclimate to an owner or place', run: () => acclimate(navigation.dogIds) },
  { id: 'job.role', label: 'Train for a new role', run: () => trainForRole(navigation.dogIds) },
  { id: 'bond.meet', label: 'A newcomer meets the dogs', run: () => meetDogs(null) },
  { id: 'bond.start', label: 'Befriend a dog', run: () => keepCompany(navigation.dogIds) },
  { id: 'bond.adopt', label: 'Sell, give or adopt', run: () => handOver(navigation.dogIds) },
  { id: 'person.die', label: 'A master dies', run: () => open(import('./DeathDialog.svelte'), {}) },
];

export const calendarActions: Action[] = [
  { id: 'lesson.plan', label: 'Plan lessons', run: () => planLessons(navigation.dogIds) },
  { id: 'lesson.trainer', label: 'Change the trainer', run: () => changeTrainer(navigation.dogIds) },
  ...clockActions,
  { id: 'time.advance', label: 'Advance time', run: () => navigation.go('calendar') },
  { id: 'calendar.edit', label: 'Set the date, or change or import the calendar', run: editCalendar },
];
