import { importRoster } from '@houndmaster/rules/commands/imports';
import { problemText, readRoster } from '@houndmaster/rules/exchange/read-roster';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import { runCommand } from '@houndmaster/rules/play/run';
import { fromData } from '@houndmaster/rules/play/state';
import { refuse } from '@houndmaster/rules/refusal';
import { count } from '@houndmaster/rules/words';
import type { NamedFile } from '../platform/platform';
import { freshCampaign } from './new-campaign';
import { aboutFile, readFile, titleOf } from './read-file';

const PROBLEMS_NAMED = 20;

/** A roster or a campaign file as a campaign that is never stored. Any problem in it is a refusal. */
export const campaignFromFile = (file: NamedFile): Promise<{ campaign: Campaign; portraits?: Portraits }> =>
  aboutFile(file.name, async () => {
    const contents = await readFile(file);
    if (contents.kind === 'campaign')
      return { campaign: fromData(contents.file.campaign), portraits: contents.file.portraits };
    const campaign = freshCampaign(titleOf(file.name));
    const { rows, problems } = readRoster(contents.sheet, campaign.ruleset);
    if (problems.length) {
      const lines = problems.slice(0, PROBLEMS_NAMED).map(problemText);
      const unnamed = problems.length - lines.length;
      refuse([...lines, ...(unnamed ? [`And ${count(unnamed, 'more problem')}.`] : [])].join('\n'));
    }
    runCommand(campaign, importRoster, { dogs: rows.map(({ dog }) => dog) });
    return { campaign };
  });
