import { isOfLostTake } from '../model/known';
import { type Scene } from '../model/scene';
import { BLANK_DICE } from '../model/secrecy';
import type { Row } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { idsMentioned } from '../model/references';
import type { CampaignFile } from './contents';

/** The journal with each line changed or left out, and no empty page to show where some were. */
export const siftedJournal = (journal: Entry[][], sift: (entry: Entry) => Entry | undefined): Entry[][] =>
  journal.map((page) => page.flatMap((entry) => sift(entry) ?? [])).filter((page) => page.length);

/** Makes lines fit for a file or campaign that does not have their scenes. One that had become a secret stays so. */
export function outOfScenes(scenes: readonly Scene[]): (entry: Entry) => Entry {
  const byId = new Map(scenes.map((scene) => [scene.id, scene]));
  return (entry) => {
    const { sceneId, take, dogIds, ...line } = entry;
    return isOfLostTake(byId, entry) ? { ...line, audience: 'gm' } : line;
  };
}

/** The scene and the journey name rows that part of a campaign may lack. */
export const excerptInfo = ({ journey, ...info }: Row<'info'>): Row<'info'> => ({ ...info, sceneId: null });

/** Some dogs with their people, places, teams and journal lines, and the rules and calendar that they need. */
export function chosenDogs({ campaign, journal }: CampaignFile, ids: readonly Id[]): CampaignFile {
  const chosen = new Set(ids);
  const dogs = campaign.dogs.filter(({ id }) => chosen.has(id));
  const teams = campaign.teams
    .map((team) => ({ ...team, dogIds: team.dogIds.filter((id) => chosen.has(id)) }))
    .filter(({ dogIds }) => dogIds.length);
  const mentioned = idsMentioned(dogs, teams);
  const outOfScene = outOfScenes(campaign.scenes);
  const lines = siftedJournal(journal, (entry) =>
    chosen.has(entry.dogId ?? 0) ? outOfScene(entry) : undefined,
  );
  return {
    campaign: {
      ...campaign,
      info: excerptInfo(campaign.info),
      counters: { ...campaign.counters, dice: BLANK_DICE, journalPages: lines.length },
      dogs,
      teams,
      people: campaign.people.filter(({ id }) => mentioned.has(id)),
      places: campaign.places.filter(({ id }) => mentioned.has(id)),
      scenes: [],
      notes: [],
      markets: [],
    },
    journal: lines,
    excerpt: { chosenDogs: true, secrets: true },
  };
}
