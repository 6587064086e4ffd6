import { formatDate } from '@houndmaster/rules/dates/dates';
import type { CampaignFile } from '@houndmaster/rules/exchange/contents';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import { newLinesIn } from '@houndmaster/rules/exchange/new-lines';
import type { Entry } from '@houndmaster/rules/model/journal';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import { unpacked, type PackedFile } from './campaign-file';

/** A merge brings only the lines that are on a dog's record. */
const forMerging = (file: PackedFile): CampaignFile => unpacked(file, ({ dogId }) => dogId);

/** The campaign that a file may be merged into. Its journal is read only if the file has a dog of its. */
interface Host {
  campaign: Campaign;
  journal: AsyncIterable<Entry[]>;
}

async function mergeOffer(packed: PackedFile, { campaign, journal }: Host) {
  const file = forMerging(packed);
  const newLines = await newLinesIn(file, campaign, journal);
  return { file, newLines, plan: planMerge(campaign, file, newLines) };
}

/** A campaign or dog file, with what the GM is shown of it. It can be merged only if a campaign is open. */
export async function campaignOffer(file: PackedFile, host: Host | undefined) {
  const merge = host && (await mergeOffer(file, host));
  const { info, calendar, dogs, people } = file.campaign;
  const preview = {
    kind: 'campaign' as const,
    title: info.name,
    date: formatDate(calendar, info.day),
    dogs: dogs.length,
    people: people.length,
    excerpt: file.excerpt,
    merge: merge?.plan,
  };
  return { kind: preview.kind, file, merge, preview };
}
