import Archive from '@lucide/svelte/icons/archive';
import BookOpen from '@lucide/svelte/icons/book-open';
import CalendarDays from '@lucide/svelte/icons/calendar-days';
import Dog from '@lucide/svelte/icons/dog';
import Library from '@lucide/svelte/icons/library';
import Printer from '@lucide/svelte/icons/printer';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Swords from '@lucide/svelte/icons/swords';
import type { Component } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { ScreenId } from '../app/navigation.svelte';
import Kennel from '../kennel/Kennel.svelte';

interface Screen {
  id: ScreenId;
  label: string;
  icon: Component;
  load(): Promise<{ default: Component }>;
}

export const playScreens: Screen[] = [
  { id: 'kennel', label: 'Kennel', icon: Dog, load: async () => ({ default: Kennel }) },
  {
    id: 'calendar',
    label: 'Calendar',
    icon: CalendarDays,
    load: () => import('../calendar/Calendar.svelte'),
  },
  { id: 'encounter', label: 'Encounter', icon: Swords, load: () => import('../encounter/Encounter.svelte') },
  { id: 'cards', label: 'Cards', icon: Printer, load: () => import('../cards/Cards.svelte') },
  { id: 'rules', label: 'Rules', icon: BookOpen, load: () => import('../rules/Rules.svelte') },
  { id: 'journal', label: 'Journal', icon: ScrollText, load: () => import('../journal/Journal.svelte') },
];

/** These work with no campaign open. */
export const shelfScreens: Screen[] = [
  { id: 'campaigns', label: 'Campaigns', icon: Library, load: () => import('../campaigns/Campaigns.svelte') },
  { id: 'backups', label: 'Backups', icon: Archive, load: () => import('../campaigns/Backups.svelte') },
];

/** Only the kennel is in the first bundle, so that the app starts quickly. */
export const loadedScreens = new SvelteMap<ScreenId, Component>([['kennel', Kennel]]);

export async function loadScreen(id: ScreenId): Promise<void> {
  const screen = [...playScreens, ...shelfScreens].find((screen) => screen.id === id);
  if (screen) loadedScreens.set(id, (await screen.load()).default);
}
