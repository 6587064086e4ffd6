import { writeFileSync } from 'atomically';
import { app, nativeTheme, screen, type BrowserWindow } from 'electron';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { openWindow, reloadOnCrash } from './windows';

const placementSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  maximized: z.boolean(),
});
const placementFile = () => path.join(app.getPath('userData'), 'window.json');

/** Where the window last was, unless that is on a screen that has since gone. */
function lastPlacement(): z.infer<typeof placementSchema> | undefined {
  try {
    const last = placementSchema.parse(JSON.parse(readFileSync(placementFile(), 'utf8')));
    const { x, y, width, height } = screen.getDisplayMatching(last).workArea;
    return last.x + last.width > x && last.x < x + width && last.y + last.height > y && last.y < y + height
      ? last
      : undefined;
  } catch {
    return undefined;
  }
}

export function openGmWindow(): BrowserWindow {
  const { maximized, ...bounds } = lastPlacement() ?? { width: 1366, height: 768, maximized: false };
  const { window, loaded } = openWindow({
    page: 'index.html',
    preload: 'gm',
    title: 'Houndmaster',
    icon: path.join(__dirname, '../pages/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1d1815' : '#f6efe0',
    minWidth: 880,
    minHeight: 480,
    ...bounds,
  });
  loaded.catch(console.error);
  if (maximized) window.maximize();
  reloadOnCrash(window);
  window.on('close', () => {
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
