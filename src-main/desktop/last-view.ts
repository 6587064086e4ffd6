// What the window showed at a clean quit, so that the next launch can paint it before the store is open.
// It holds secrets, as the recovery copies beside it do, and goes to the GM's window alone.
import { app } from 'electron';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { LastView, Update } from '../bridge';

const inDataFolder = (name: string) => path.join(app.getPath('userData'), name);
export const lastViewFile = (): string => inDataFolder('last-view');

/** A recovery copy's name has its revision and checksum, so this changes with anything that is saved or lost. */
const stamp = () => [app.getVersion(), ...readdirSync(inDataFolder('recovery')).sort()].join('/');

/** The campaign has the second line to itself, so that it can be passed on unread. */
export const lastViewText = ({ shelf, history, opened, state }: Update & { state: string }): string =>
  `${JSON.stringify({ stamp: stamp(), state, shelf, history })}\n${opened}`;

/** It serves one launch only. After a crash there is none, and the window waits for the store. */
export function takeLastView(): LastView | undefined {
  try {
    const bytes = readFileSync(lastViewFile());
    rmSync(lastViewFile());
    const end = bytes.indexOf('\n');
    const { stamp: then, ...view } = JSON.parse(bytes.toString('utf8', 0, end)) as LastView & {
      stamp: string;
    };
    return then === stamp() ? { ...view, opened: bytes.subarray(end + 1) } : undefined;
  } catch {
    return undefined;
  }
}
