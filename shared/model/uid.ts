import { hashOf } from '../hash';
import type { Campaign } from './campaign';
import type { Id } from './fields';

/**
 * What tells a dog or a person from every other, in any file. Ids are given out again after a restore, which the
 * mint tells apart, and after an undo, which `born` does: some public facts of the newcomer.
 */
export const newUid = ({ counters }: Pick<Campaign, 'counters'>, id: Id, born: unknown): string =>
  `${counters.mint}:${id}:${hashOf(born).toString(36)}`;
