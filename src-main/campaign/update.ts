import { type SecondStatus } from '../storage/second-folder';
import type { Change } from '@houndmaster/rules/model/campaign';
import type { History } from './history';
import type { Shelf } from './shelf';

/** What the back end tells the GM's window. All but `storing` is safely stored. */
export interface Update {
  shelf?: Shelf;
  /** The JSON of a whole `CampaignData`, or null when none is open. */
  opened?: string | null;
  /** A change on its way to the store. The window reads it meanwhile, and shows none of it before `stored`. */
  storing?: { changes: Change[]; journal?: { action: number; json: string } };
  /** The last `storing` is safe. If the store refuses it, this never comes. */
  stored?: { changedRows: number };
  history?: History;
  /** Sent whenever the list of copies may have changed. */
  copies?: { second: SecondStatus | undefined };
  /** Things that the GM must be told, such as a recovery. */
  alerts?: string[];
}
