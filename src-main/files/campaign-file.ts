import { damagedAt } from './damaged-at';
import { contentsSchema, type CampaignFile } from '@houndmaster/rules/exchange/contents';
import { checkDogLimit } from '@houndmaster/rules/limits';
import type { CampaignData } from '@houndmaster/rules/model/campaign';
import { checked } from '@houndmaster/rules/model/problems';
import { tableNames } from '@houndmaster/rules/model/vocabulary';
import { refuse } from '@houndmaster/rules/refusal';
import { checkRuleset } from '@houndmaster/rules/ruleset/validation';
import * as z from 'zod';
import { formatVersion, migrated, refuseIfNewer } from './format';

export type { CampaignFile };

const envelope = z.looseObject({ format: z.literal('houndmaster'), version: z.int().positive() });

/** Takes JSON that is already written, since the store holds it so. */
export const campaignFileText = (
  campaignJson: string,
  journalJson: string,
  version = formatVersion(),
): string =>
  `{"format":"houndmaster","version":${version},"campaign":${campaignJson},"journal":${journalJson}}\n`;

/** A player's copy, or a file of chosen dogs. */
export const excerptText = ({ excerpt, campaign, journal }: CampaignFile): string =>
  `${JSON.stringify({ format: 'houndmaster', version: formatVersion(), excerpt, campaign, journal })}\n`;

export function readCampaignFile(text: string): CampaignFile {
  const file = envelope.safeParse(parseJson(text));
  if (!file.success) refuse('This is not a Houndmaster campaign file.');
  const { version } = file.data;
  refuseIfNewer(version, 'This file');
  const { journal: pages, ...rest } = migrated(
    {
      campaign: file.data.campaign,
      excerpt: file.data.excerpt,
      journal: () => file.data.journal as unknown[][],
    },
    version,
  );
  const current = { ...rest, journal: version < formatVersion() ? [...pages()] : file.data.journal };
  const dogs = (current.campaign as { dogs?: unknown } | undefined)?.dogs;
  if (Array.isArray(dogs)) checkDogLimit(dogs.length);
  const contents = checked(contentsSchema, current, damagedAt);
  const { campaign, journal } = contents;
  checkRuleset(campaign.ruleset);
  checkIds(campaign);
  campaign.counters.journalPages = journal.length;
  return contents;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('This is not a Houndmaster campaign file, or it has been cut short or damaged.');
  }
}

function checkIds(campaign: CampaignData): void {
  const seen = new Set<number>();
  for (const table of tableNames) {
    for (const { id } of campaign[table]) {
      if (seen.has(id) || id >= campaign.counters.nextId)
        refuse(`The file is damaged: the id ${id} in its ${table} is used twice or was never given out.`);
      seen.add(id);
    }
  }
}
