import { isTextField } from '../ui/typing';
import { notices } from './notices.svelte';
import { untrack } from 'svelte';
import { saveTyping } from '../ui/saved-field';
import { modal } from './modal.svelte';
import { app } from './state.svelte';

/** Something that the GM can do by key, from Ctrl+K or from the native menu. */
export interface Action {
  id: string;
  label: string;
  /** "n", "Shift+N", "Mod+K", "Space". Mod is Ctrl, or Command on a Mac. The first is the one that is shown. */
  keys?: string[];
  /** It works with no campaign open. */
  always?: boolean;
  /** Its key and its menu item work while a dialog is open. */
  overDialogs?: boolean;
  /** Holding its key does it again and again. */
  repeats?: boolean;
  run(): unknown;
}

interface ActionGroup {
  heading: string;
  actions: Action[];
}

let groups = $state.raw<ActionGroup[]>([]);

export const actionGroups = (): ActionGroup[] =>
  groups.map(({ heading, actions }) => ({
    heading,
    actions: actions.filter(({ always }) => always || app.opening),
  }));

export const availableActions = (): Action[] => actionGroups().flatMap(({ actions }) => actions);

/** Offers actions for as long as the calling component is on screen. */
export function offerActions(heading: string, actions: Action[]): void {
  const group = { heading, actions };
  $effect(() => {
    groups = [...untrack(() => groups), group];
    return () => (groups = groups.filter((other) => other !== group));
  });
}

export function perform(id: string): void {
  if (id !== 'undo' && id !== 'redo') saveTyping();
  availableActions()
    .findLast((action) => action.id === id)
    ?.run();
}

const isMac = navigator.userAgent.includes('Mac');

export const keyLabel = (keys: string): string =>
  keys.replace('Mod+', isMac ? '⌘' : 'Ctrl+').replace(/\b[a-z]$/, (letter) => letter.toUpperCase());

function keysOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // For a sign such as "?", Shift is only how it is typed.
  const shifted = shiftKey && (key.length > 1 || /[\p{L} ]/u.test(key));
  return [
    (isMac ? metaKey : ctrlKey) && 'mod',
    altKey && 'alt',
    shifted && 'shift',
    key === ' ' ? 'space' : key.toLowerCase(),
  ]
    .filter(Boolean)
    .join('+');
}

export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || !event.key) return;
  const keys = keysOf(event);
  const { target } = event;
  if (!/^(mod\+|f1$)/.test(keys) && (isTextField(target) || target instanceof HTMLSelectElement)) return;
  if ((keys === 'space' || keys === 'enter') && (target as Element).closest('button, summary, input')) return;
  // The screen's own actions come last, and win.
  const action = availableActions().findLast((action) =>
    action.keys?.some((offered) => offered.toLowerCase() === keys),
  );
  if (!action || (modal.current && !action.overDialogs)) return;
  event.preventDefault();
  if (!event.repeat || action.repeats) perform(action.id);
}

/** The native menu stays within reach while a dialog is open, and on macOS it is sent the keys that the page ignores. */
export function performFromMenu(id: string): void {
  if (!modal.current || availableActions().some((action) => action.id === id && action.overDialogs))
    perform(id);
}

/** For an act that makes no sense with secrets hidden. `why` is then said in its place. */
export const gmOnly = (why: string, run: () => unknown) => (): unknown =>
  app.hideSecrets ? notices.error(`${why} Show secrets first.`) : run();
