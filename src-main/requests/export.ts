import { unpacked } from '../files/campaign-file';
import { excerptBytes } from '../files/write-campaign-file';
import { checkFileSize } from '@houndmaster/rules/limits';
import { bytesOf } from '../files/bytes';
import { type Entry } from '@houndmaster/rules/model/journal';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { rosterCells } from '@houndmaster/rules/exchange/write-roster';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { withoutSecrets } from '@houndmaster/rules/model/classify';
import type { Dog } from '@houndmaster/rules/model/dog';
import { ids } from '@houndmaster/rules/model/fields';
import { isKnownDog, onlyKnown } from '@houndmaster/rules/model/known';
import { secrecy } from '@houndmaster/rules/model/secrecy';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { rowsOf } from '@houndmaster/rules/play/state';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { refuse } from '@houndmaster/rules/refusal';
import { nameOrCount } from '@houndmaster/rules/words';
import * as z from 'zod';
import type { StoredCampaign } from '../campaign/stored-campaign';
import { fileKinds } from '../files/kinds';
import { fileStem } from '../storage/copies';
import { request } from './request';

const exportSchema = z.object({
  /** The whole campaign, if left out. */
  ids: ids.optional(),
  format: z.enum(['houndmaster', 'csv', 'tsv', 'xlsx']),
  secrets: z.boolean(),
});
type Export = z.infer<typeof exportSchema>;

/** A roster of the whole campaign lists the dogs in play. */
function dogsOf({ campaign }: StoredCampaign, { ids, secrets }: Export): Dog[] {
  const dogs = ids ? rowsOf(campaign, 'dogs', ids) : activeDogs(campaign);
  if (secrets) return dogs;
  const known = ids ? onlyKnown(campaign, dogs) : dogs.filter((dog) => isKnownDog(campaign, dog));
  return known.map((dog) => withoutSecrets(secrecy.dogs, dog));
}

function nameFor(stored: StoredCampaign, wanted: Export): string {
  const { ids, format, secrets } = wanted;
  const dogs = dogsOf(stored, wanted);
  if (format !== 'houndmaster' && !dogs.length) refuse('There are no dogs in play to put on a roster.');
  const stem = fileStem(ids ? nameOrCount(dogs, 'dog') : stored.campaign.info.name);
  return `${stem}${format === 'houndmaster' ? '' : ' roster'}${secrets ? '' : ' (for players)'}.${format}`;
}

async function campaignBytes(
  stored: StoredCampaign,
  { ids, secrets }: Export,
  foes: StatBlock[],
): Promise<Uint8Array> {
  if (secrets && !ids) return (await stored.wholeCopy(foes)).bytes;
  const mayBeWanted = ({ dogId, audience }: Entry) => (!ids || dogId) && (secrets || audience === 'players');
  const file = await stored.packed();
  const whole = unpacked(file, mayBeWanted);
  const chosen = ids ? chosenDogs(whole, ids) : whole;
  return excerptBytes(secrets ? chosen : playerCopy(chosen), file.portraits);
}

async function contentsOf(stored: StoredCampaign, wanted: Export, foes: StatBlock[]): Promise<Uint8Array> {
  const { format, secrets } = wanted;

  if (format === 'houndmaster') return campaignBytes(stored, wanted, foes);
  const cells = rosterCells(stored.campaign, dogsOf(stored, wanted), secrets);
  if (format === 'xlsx') return (await import('../files/workbook')).writeWorkbook(cells);
  return bytesOf((await import('../files/delimited')).writeDelimited(cells, format === 'csv' ? ',' : '\t'));
}

export const exportRequests = {
  /** Undefined if the GM cancels. */
  'file.export': request(exportSchema, async ({ library, platform }, wanted) => {
    const suggested = await library.withSession(({ stored }) => nameFor(stored, wanted));
    const name = await platform.saveFile(suggested, fileKinds[wanted.format], async () => {
      const bytes = await library.withSession(({ stored }) => contentsOf(stored, wanted, library.shelf.foes));
      // A roster that could not be imported again is not written.
      if (wanted.format !== 'houndmaster') checkFileSize('That roster', bytes.length);
      return bytes;
    });
    return name === undefined ? undefined : { name };
  }),
};
