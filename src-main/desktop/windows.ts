import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import path from 'node:path';
import { ORIGIN } from '../identity';
import { securedSession } from './sessions';

interface WindowOptions extends Omit<BrowserWindowConstructorOptions, 'webPreferences'> {
  /** A page of the bundle. */
  page: string;
  preload: 'gm' | 'feed' | 'storage';
  /** The default keeps nothing on disk. */
  partition?: string;
}

/** The one way to open a window, so that each has the same protections. */
export function openWindow({ page, preload, partition = 'screens', ...options }: WindowOptions): {
  window: BrowserWindow;
  loaded: Promise<void>;
} {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      session: securedSession(partition),
      preload: path.join(__dirname, `../preloads/${preload}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  return { window, loaded: window.loadURL(`${ORIGIN}/${page}`) };
}

/** Brings a page back if its process dies. */
export function reloadOnCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', () =>
    setTimeout(() => window.isDestroyed() || window.reload(), 200),
  );
}
