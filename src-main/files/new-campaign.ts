import { packJournal } from './runs';
import { type PackedFile } from './campaign-file';
import { seedState } from '@houndmaster/rules/dice/stream';
import { runCommand } from '@houndmaster/rules/play/run';
import { newCampaign, toData } from '@houndmaster/rules/play/state';
import { fillSample, SAMPLE_NAME } from '@houndmaster/rules/sample/sample';

const randomSeed = () => crypto.getRandomValues(new Int32Array(1))[0] as number;
const randomId = () => crypto.randomUUID().replaceAll('-', '').slice(0, 16);

export const freshCampaign = (name: string) => newCampaign({ id: randomId(), name, seed: randomSeed() });

export const emptyFile = (name: string): PackedFile => ({ campaign: toData(freshCampaign(name)), runs: [] });

export function sampleFile(name = SAMPLE_NAME): PackedFile {
  const campaign = freshCampaign(name);
  const run = runCommand(campaign, fillSample, {});
  if (run.status !== 'done') throw new Error('The sample campaign breaks a rule.');
  return { campaign: toData(campaign), runs: packJournal([run.entries]) };
}

/** The same campaign under an id and dice of its own, so that Sunday's table does not repeat Saturday's rolls. */
export function asNewCampaign(
  { campaign, runs, foes, portraits }: PackedFile,
  name = campaign.info.name,
): PackedFile {
  const info = { ...campaign.info, id: randomId(), name };
  return {
    campaign: { ...campaign, info, counters: { ...campaign.counters, dice: seedState(randomSeed()) } },
    runs,
    foes,
    portraits,
  };
}

/** Ids that were given out after a copy was made will be given out again, but their uids must not be. */
export const withNewMint = ({ campaign, runs, portraits }: PackedFile): PackedFile => ({
  campaign: { ...campaign, counters: { ...campaign.counters, mint: randomId() } },
  runs,
  portraits,
});
