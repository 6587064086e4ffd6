import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

export const APP_FOLDER = path.join(__dirname, '../..');

const DOWNLOAD_LIMIT_MS = 5 * 60_000;

/** Electron's binary, if it is already on the disk. Asking its package would start a download. */
export function installedElectron(): string | undefined {
  const folder = createRequire(__filename)
    .resolve.paths('electron')
    ?.map((modules) => path.join(modules, 'electron'))
    .find(existsSync);
  if (!folder) return undefined;
  const pathFile = path.join(folder, 'path.txt');
  const binary = path.join(
    process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(folder, 'dist'),
    existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron',
  );
  return existsSync(binary) ? binary : undefined;
}

/** Electron's binary, which its package downloads on first use. Undefined if it cannot be had. */
export function findElectron(): string | undefined {
  const installed = installedElectron();
  if (installed) return installed;
  console.log('Downloading Electron, which is needed only once…');
  // In a process of its own, so that a failed download prints no stack trace and cannot hang for ever.
  spawnSync(process.execPath, ['--eval', 'require("electron")'], {
    cwd: APP_FOLDER,
    stdio: 'ignore',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  return installedElectron();
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Wayland lets no window choose its display, as the player window must, so XWayland is used where there is one. */
export const displayFlags = (): string[] =>
  process.platform === 'linux' && process.env.DISPLAY ? ['--ozone-platform=x11'] : [];

/** Chromium's sandbox cannot start as root. */
export const sandboxFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);

export const onPath = (program: string): string | undefined =>
  process.env.PATH?.split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find(existsSync);
