// The only file of the back end that the renderer may import, and it holds nothing but types.
import type * as z from 'zod';
import type { Update } from './campaign/update';
import type { Reply, requests } from './requests/answer';

export type { History, Step } from './campaign/history';
export type { JournalQuery } from './campaign/journal';
export type { Outcome } from './campaign/session';
export type { Shelf } from './campaign/shelf';
export type { Update };

export type RequestName = keyof typeof requests;
export type RequestInput<Name extends RequestName> = z.input<(typeof requests)[Name]['input']>;
export type RequestOutput<Name extends RequestName> = Awaited<ReturnType<(typeof requests)[Name]['handle']>>;

/** `action` names one of the renderer's actions, chosen from the native menu or by opening a file. */
export type Message = { update: Update } | { action: string };

/** An `Update` whose campaign is still in UTF-8, which is quicker to pass between processes. */
export type LastView = Pick<Update, 'shelf' | 'history'> & { opened: Uint8Array; state: string };

/** The GM's window has this as `window.houndmaster`. */
export interface Bridge {
  /** What was on screen at the last quit, if it is known to be what is saved. */
  takeLastView(): Promise<LastView | undefined>;
  request<Name extends RequestName>(
    name: Name,
    input: RequestInput<Name>,
  ): Promise<Reply<RequestOutput<Name>>>;
  listen(listener: (message: Message) => void): void;
}

/** Other windows have this as `window.houndmasterFeed`: they are sent JSON, and can send nothing. */
export interface Feed {
  listen(listener: (json: string) => void): void;
}
