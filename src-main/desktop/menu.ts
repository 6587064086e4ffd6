import { Menu, type BrowserWindow, type KeyboardEvent, type MenuItemConstructorOptions } from 'electron';

const isMac = process.platform === 'darwin';
const separator: MenuItemConstructorOptions = { type: 'separator' };

/** Each item names one of the renderer's actions. The page handles the keys itself, as it must in a browser. */
export function installMenu(gmWindow: BrowserWindow, perform: (action: string) => void): void {
  const item = (label: string, action: string, accelerator?: string): MenuItemConstructorOptions => ({
    id: action,
    label,
    accelerator,
    registerAccelerator: false,
    // macOS registers the key all the same, and sends it here from whichever window left it unhandled.
    click(_, focused, event?: KeyboardEvent) {
      if (focused === gmWindow || !event?.triggeredByAccelerator) perform(action);
    },
  });

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('Campaigns', 'go.campaigns'),
        item('Backups', 'go.backups'),
        separator,
        item('Import…', 'file.import', 'CmdOrCtrl+O'),
        item('Export Campaign…', 'file.exportCampaign', 'CmdOrCtrl+S'),
        item('Export Roster…', 'file.exportRoster'),
        separator,
        item('Print Cards', 'go.cards', 'CmdOrCtrl+P'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        separator,
        item('Find Anything', 'palette', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...['Kennel', 'Calendar', 'Encounter', 'Cards', 'Rules', 'Journal'].map((name, index) =>
          item(name, `go.${name.toLowerCase()}`, `CmdOrCtrl+${index + 1}`),
        ),
        separator,
        item('Player Window', 'player.open'),
        item('Hide or Show Secrets', 'secrets', 'CmdOrCtrl+Shift+H'),
        item('App or Table Dice', 'dice', 'CmdOrCtrl+D'),
        separator,
        item('Larger Text', 'zoom.in', 'CmdOrCtrl+='),
        item('Smaller Text', 'zoom.out', 'CmdOrCtrl+-'),
        item('Normal Text', 'zoom.reset', 'CmdOrCtrl+0'),
        {
          label: 'Theme',
          submenu: [
            item('Follow the System', 'theme.system'),
            item('Light', 'theme.light'),
            item('Dark', 'theme.dark'),
          ],
        },
        { role: 'togglefullscreen' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [item('Manual', 'manual', 'F1'), item('Keys', 'keys'), item('Rules and Credits', 'go.rules')],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
