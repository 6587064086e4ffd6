import { formatDate } from '@houndmaster/rules/dates/dates';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { CampaignFile } from './campaign-file';

/** A campaign or dog file, with what the GM is shown of it. It can be merged only if a campaign is open. */
export function campaignOffer(file: CampaignFile, open: Campaign | undefined) {
  const { info, calendar, dogs, people } = file.campaign;
  const preview = {
    kind: 'campaign' as const,
    title: info.name,
    date: formatDate(calendar, info.day),
    dogs: dogs.length,
    people: people.length,
    excerpt: file.excerpt,
    merge: open && planMerge(open, file),
  };
  return { kind: preview.kind, file, preview };
}
