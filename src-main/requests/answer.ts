import { importRequests } from './import';
import { exportRequests } from './export';
import { checked } from '@houndmaster/rules/model/problems';
import { Refusal, refuse } from '@houndmaster/rules/refusal';
import { backupRequests } from './backups';
import { calendarRequests } from './calendar';
import { foeRequests } from './foes';
import { journalRequests } from './journal';
import { libraryRequests } from './library';
import { partyRequests } from './party';
import { portraitRequests } from './portraits';
import { playRequests } from './play';
import { playerRequests } from './player';
import { printRequests } from './print';
import type { Context, Request } from './request';

/** Everything that the GM's window may ask. */
export const requests = {
  ...libraryRequests,
  ...playRequests,
  ...journalRequests,
  ...backupRequests,
  ...foeRequests,
  ...importRequests,
  ...exportRequests,
  ...calendarRequests,
  ...printRequests,
  ...playerRequests,
  ...partyRequests,
  ...portraitRequests,
};

export type Reply<Output = unknown> = { value: Output } | { error: string };

/** Answers a request from outside, trusting neither its name nor its payload. */
export async function answer(context: Context, name: unknown, input: unknown): Promise<Reply> {
  try {
    if (typeof name !== 'string' || !Object.hasOwn(requests, name))
      refuse('The app was asked for something that it does not do.');
    const request: Request = requests[name as keyof typeof requests];
    return { value: await request.handle(context, checked(request.input, input)) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    console.error(error);
    return { error: `Something went wrong: ${(error as Error).message}` };
  }
}
