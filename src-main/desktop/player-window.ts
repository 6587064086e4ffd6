import { BrowserWindow, screen } from 'electron';
import type { PlayerScreen } from '../platform/player-screen';
import { channels } from './channels';
import { openWindow, reloadOnCrash } from './windows';

/** The whole of a display that the GM is not working on, if there is one. */
function place() {
  // Only the GM's window is on screen. The pointer may be elsewhere, and Wayland does not say where.
  const gmWindow = BrowserWindow.getAllWindows().find((window) => window.isVisible());
  const gmDisplay = gmWindow ? screen.getDisplayMatching(gmWindow.getBounds()) : screen.getPrimaryDisplay();
  return (
    screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id)?.workArea ?? { width: 1280, height: 720 }
  );
}

export function playerWindow(): PlayerScreen {
  let window: BrowserWindow | undefined;
  let latest = 'null';
  const send = () => window?.webContents.send(channels.feed, latest);

  return {
    get isOpen() {
      return !!window;
    },

    open() {
      if (window) return window.show();
      const opened = openWindow({ page: 'player.html', preload: 'feed', partition: 'players', ...place() });
      // It may be closed before it has loaded.
      opened.loaded.catch(() => {});
      window = opened.window;
      window.removeMenu();
      window.on('close', () => (window = undefined));
      window.webContents.on('did-finish-load', send);
      reloadOnCrash(window);
    },

    show(json) {
      if (json === latest) return;
      latest = json;
      send();
    },
  };
}
