import { formatDate } from '@houndmaster/rules/dates/dates';
import type { CampaignFile } from '@houndmaster/rules/exchange/contents';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import { unpacked, type PackedFile } from './campaign-file';

/** A merge brings only the lines that are on a dog's record. */
export const forMerging = (file: PackedFile): CampaignFile => unpacked(file, ({ dogId }) => dogId);

/** A campaign or dog file, with what the GM is shown of it. It can be merged only if a campaign is open. */
export function campaignOffer(file: PackedFile, open: Campaign | undefined) {
  const { info, calendar, dogs, people } = file.campaign;
  const preview = {
    kind: 'campaign' as const,
    title: info.name,
    date: formatDate(calendar, info.day),
    dogs: dogs.length,
    people: people.length,
    excerpt: file.excerpt,
    merge: open && planMerge(open, forMerging(file)),
  };
  return { kind: preview.kind, file, preview };
}
