import { undoing } from './undoing';
import { stepTyping } from '../ui/typing';
import type { Action } from '../app/actions.svelte';
import { changeSettings } from '../app/backend.svelte';
import { modal } from '../app/modal.svelte';
import { navigation } from '../app/navigation.svelte';
import { app } from '../app/state.svelte';
import KeyList from './KeyList.svelte';
import Palette from './Palette.svelte';
import { playScreens, shelfScreens } from './screens';

const ZOOMS = [0.8, 0.9, 1, 1.1, 1.25, 1.5];

const zoomBy = (step: number) =>
  changeSettings({ zoom: ZOOMS[ZOOMS.indexOf(app.settings.zoom) + step] ?? app.settings.zoom });

/** Typing that is not yet saved comes before any action, and behind a dialog there is nothing else. */
const stepping = (id: 'undo' | 'redo', label: string, keys: string[]): Action => ({
  id,
  label,
  keys,
  always: true,
  overDialogs: true,
  repeats: true,
  run: () => stepTyping(id) || modal.current || undoing()[id].run(),
});

const themes = { system: 'follow the system', light: 'light', dark: 'dark' } as const;

export const frameActions: Action[] = [
  {
    id: 'palette',
    label: 'Find a dog, person or command',
    keys: ['Mod+K'],
    always: true,
    run: () => modal.open(Palette, {}),
  },
  { id: 'keys', label: 'List the keys', keys: ['?'], always: true, run: () => modal.open(KeyList, {}) },
  stepping('undo', 'Undo', ['Mod+Z']),
  stepping('redo', 'Redo', ['Mod+Shift+Z', 'Mod+Y']),
  ...playScreens.map(({ id, label }, index) => ({
    id: `go.${id}`,
    label: `Go to ${label}`,
    keys: id === 'cards' ? [`Mod+${index + 1}`, 'Mod+P'] : [`Mod+${index + 1}`],
    run: () => navigation.go(id),
  })),
  ...shelfScreens.map(({ id, label }) => ({
    id: `go.${id}`,
    label: `Go to ${label}`,
    always: true,
    run: () => navigation.go(id),
  })),
  {
    id: 'secrets',
    label: 'Hide or show secrets',
    keys: ['Mod+Shift+H'],
    overDialogs: true,
    run: () => changeSettings({ hideSecrets: !app.hideSecrets }),
  },
  {
    id: 'dice',
    label: 'Switch between app and table dice',
    keys: ['Mod+D'],
    run: () => changeSettings({ tableDice: !app.settings.tableDice }),
  },
  { id: 'zoom.in', label: 'Larger text', keys: ['Mod+=', 'Mod++'], always: true, run: () => zoomBy(1) },
  { id: 'zoom.out', label: 'Smaller text', keys: ['Mod+-'], always: true, run: () => zoomBy(-1) },
  {
    id: 'zoom.reset',
    label: 'Normal text',
    keys: ['Mod+0'],
    always: true,
    run: () => changeSettings({ zoom: 1 }),
  },
  ...(['system', 'light', 'dark'] as const).map((theme) => ({
    id: `theme.${theme}`,
    label: `Theme: ${themes[theme]}`,
    always: true,
    run: () => changeSettings({ theme }),
  })),
];
