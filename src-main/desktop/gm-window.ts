import { writeFileSync } from 'atomically';
import { app, nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { openWindow, reloadOnCrash } from './windows';

type Placement = Rectangle & { maximized: boolean };

const placementFile = () => path.join(app.getPath('userData'), 'window.json');

/** Where the window last was, unless that is on a screen that has since gone. */
function lastPlacement(): Placement | undefined {
  try {
    const last = JSON.parse(readFileSync(placementFile(), 'utf8')) as Placement;
    // It throws on anything that is not a rectangle.
    const { x, y, width, height } = screen.getDisplayMatching(last).workArea;
    return last.x + last.width > x && last.x < x + width && last.y + last.height > y && last.y < y + height
      ? last
      : undefined;
  } catch {
    return undefined;
  }
}

export function openGmWindow(): BrowserWindow {
  const { maximized, ...bounds }: Partial<Placement> = lastPlacement() ?? {
    width: 1366,
    height: 768,
    maximized: false,
  };
  const { window, loaded } = openWindow({
    page: 'index.html',
    preload: 'gm',
    // A visible page would wait for the GPU process before it ran its script.
    show: false,
    paintWhenInitiallyHidden: false,
    title: 'Houndmaster',
    icon: path.join(__dirname, '../pages/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1d1815' : '#f6efe0',
    minWidth: 880,
    minHeight: 480,
    x: bounds.x,
    y: bounds.y,
    width: bounds.width,
    height: bounds.height,
  });
  // Closing fails a load that is under way, and showing a window as it is torn down crashes Electron.
  let closing = false;
  const show = () => {
    if (closing || window.isDestroyed()) return;
    // Maximising shows a window too, but does not give it the keyboard.
    if (maximized) window.maximize();
    window.show();
  };
  window.webContents.once('dom-ready', show);
  loaded.catch(show);
  reloadOnCrash(window);
  window.on('close', () => {
    closing = true;
    try {
      writeFileSync(
        placementFile(),
        JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }),
      );
    } catch {
      // A full disk must not keep the window from closing.
    }
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
