import { activeDogs } from '@houndmaster/rules/bonds/fate';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { playerCopy } from '@houndmaster/rules/exchange/player-copy';
import { rosterCells } from '@houndmaster/rules/exchange/write-roster';
import { limits } from '@houndmaster/rules/limits';
import { ids } from '@houndmaster/rules/model/fields';
import { rowsOf } from '@houndmaster/rules/play/state';
import { refuse } from '@houndmaster/rules/refusal';
import { nameOrCount } from '@houndmaster/rules/words';
import * as z from 'zod';
import type { StoredCampaign } from '../campaign/stored-campaign';
import { request } from '../request';
import { fileStem } from '../storage/copies';
import { excerptText, type CampaignFile } from './campaign-file';
import { fileKinds } from './kinds';

const orderSchema = z.object({
  /** The whole campaign, if left out. */
  ids: ids.optional(),
  format: z.enum(['houndmaster', 'csv', 'tsv', 'xlsx']),
  secrets: z.boolean(),
});
type Order = z.infer<typeof orderSchema>;

/** A roster of the whole campaign has no column for a dog's fate, so it lists those in play. */
function dogsOf({ campaign }: StoredCampaign, { ids }: Order) {
  return ids ? rowsOf(campaign, 'dogs', ids) : activeDogs(campaign);
}

function nameFor(stored: StoredCampaign, order: Order): string {
  const { ids, format, secrets } = order;
  const dogs = dogsOf(stored, order);
  if (format !== 'houndmaster' && !dogs.length) refuse('There are no dogs in play to put on a roster.');
  const stem = fileStem(ids ? nameOrCount(dogs, 'dog') : stored.campaign.info.name);
  return `${stem}${format === 'houndmaster' ? '' : ' roster'}${secrets ? '' : ' (for players)'}.${format}`;
}

async function campaignText(stored: StoredCampaign, { ids, secrets }: Order): Promise<string> {
  const { text } = await stored.snapshot();
  if (secrets && !ids) return text;
  const whole = JSON.parse(text) as CampaignFile;
  const chosen = ids ? chosenDogs(whole, ids) : whole;
  return excerptText(secrets ? chosen : playerCopy(chosen));
}

async function contentsOf(stored: StoredCampaign, order: Order): Promise<Uint8Array> {
  const { format, secrets } = order;
  const encoded = (text: string) => new TextEncoder().encode(text);
  if (format === 'houndmaster') return encoded(await campaignText(stored, order));
  const cells = rosterCells(stored.campaign, dogsOf(stored, order), secrets);
  if (format === 'xlsx') return (await import('./workbook')).writeWorkbook(cells);
  return encoded((await import('./delimited')).writeDelimited(cells, format === 'csv' ? ',' : '\t'));
}

export const exportRequests = {
  /** Undefined if the GM cancels. */
  'file.export': request(orderSchema, async ({ library, platform }, order) => {
    let size = 0;
    const suggested = await library.withSession(({ stored }) => nameFor(stored, order));
    const name = await platform.saveFile(suggested, fileKinds[order.format], async () => {
      const bytes = await library.withSession(({ stored }) => contentsOf(stored, order));
      size = bytes.length;
      return bytes;
    });
    return name === undefined ? undefined : { name, tooLargeToImport: size > limits.fileBytes };
  }),
};
