import type { Action } from '../app/actions.svelte';

export const calendarActions: Action[] = [];
