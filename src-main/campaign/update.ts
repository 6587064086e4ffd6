import { type SecondStatus } from '../storage/second-folder';
import type { Change } from '@houndmaster/rules/model/campaign';
import type { History } from './history';
import type { Shelf } from './shelf';

/** What the back end tells the GM's window, once it is safely stored. */
export interface Update {
  shelf?: Shelf;
  /** The JSON of a whole `CampaignData`, or null when none is open. */
  opened?: string | null;
  changes?: Change[];
  journal?: { action: number; json: string };
  history?: History;
  /** Sent whenever the list of copies may have changed. */
  copies?: { second: SecondStatus | undefined };
  /** Things that the GM must be told, such as a recovery. */
  alerts?: string[];
}
