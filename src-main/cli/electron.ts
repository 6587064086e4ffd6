import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

export const APP_FOLDER = path.join(__dirname, '../..');

const DOWNLOAD_LIMIT_MS = 5 * 60_000;

/** Electron's binary, which its package downloads on first use. Undefined if it cannot be had. */
export function findElectron(): string | undefined {
  // In a process of its own, so that a failed download prints no stack trace and cannot hang for ever.
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: APP_FOLDER,
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  return existsSync(binary) ? binary : undefined;
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium's sandbox cannot start as root. */
export const sandboxFlags = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);
