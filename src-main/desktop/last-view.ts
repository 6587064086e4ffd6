// What the window showed at a clean quit, so that the next launch can paint it before the store is open.
// It holds secrets, as the recovery copies beside it do, and goes to the GM's window alone.
import { app } from 'electron';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Update } from '../bridge';

const inDataFolder = (name: string) => path.join(app.getPath('userData'), name);
export const lastViewFile = (): string => inDataFolder('last-view');

/** A recovery copy's name has its revision and checksum, so this changes with anything that is saved or lost. */
const stamp = () => [app.getVersion(), ...readdirSync(inDataFolder('recovery')).sort()].join('/');

export const lastViewBytes = (view: Update): Uint8Array => serialize({ stamp: stamp(), view });

/** It serves one launch only. After a crash there is none, and the window waits for the store. */
export function takeLastView(): Update | undefined {
  try {
    const bytes = readFileSync(lastViewFile());
    rmSync(lastViewFile());
    const last = deserialize(bytes) as { stamp: string; view: Update };
    return last.stamp === stamp() ? last.view : undefined;
  } catch {
    return undefined;
  }
}
