import { app } from 'electron';
import { mkdirSync, rmdirSync } from 'node:fs';
import path from 'node:path';

/** A turn takes milliseconds, so one that lasts this long was left by a launch that was killed. */
const TURN_LIMIT_MS = 2000;
const POLL_MS = 10;

/**
 * Whether this launch is the one that stays. Electron may grant its lock to both of two launches that ask in the
 * same instant, so they take turns to ask. It blocks, because the answer is needed before the app is ready.
 */
export function claimSingleInstance(): boolean {
  const marker = path.join(app.getPath('userData'), 'launching');
  const deadline = performance.now() + TURN_LIMIT_MS;
  while (isAnothersTurn(marker) && performance.now() < deadline)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  const granted = app.requestSingleInstanceLock();
  try {
    rmdirSync(marker);
  } catch {
    // It could not be made, or a launch that grew tired of waiting has removed it.
  }
  return granted;
}

/** Takes the turn if it is free: only one process can make a folder. */
function isAnothersTurn(marker: string): boolean {
  try {
    mkdirSync(path.dirname(marker), { recursive: true });
    mkdirSync(marker);
    return false;
  } catch (error) {
    // Any other failure, such as a full disk, must not hold up the launch.
    return (error as NodeJS.ErrnoException).code === 'EEXIST';
  }
}
