import { excerptInfo, outOfScenes, siftedJournal } from '../exchange/chosen-dogs';
import type { CampaignFile } from '../exchange/contents';
import type { Row, TableName } from '../model/campaign';
import type { Id } from '../model/fields';
import { idsMentioned, renumbered } from '../model/references';
import { fromData, toData } from '../play/state';
import { forPlayers } from './campaign';
import { lineForPlayers } from './journal';

/** What the players may know of a campaign, or of chosen dogs, as a file that can be imported. */
export function playerCopy({ campaign, journal, excerpt }: CampaignFile): CampaignFile {
  const known = forPlayers(fromData(campaign));
  const { info, counters, ruleset, calendar, dogs, people, teams, places, notes } = toData(known);
  // Ids are given out again in the same order, or their gaps would count the GM's notes and scenes.
  const ids = idsMentioned(dogs, teams);
  for (const { id } of [...people, ...notes]) ids.add(id);
  const ranks = new Map([...ids].sort((a, b) => a - b).map((id, index) => [id, index + 1]));
  const all = <Name extends TableName>(table: Name, rows: Row<Name>[]) =>
    rows.map((row) => renumbered(table, row, (id) => ranks.get(id) as Id));
  // A skill that the GM added has an id from the same counter in its own.
  const lastId = Math.max(ranks.size, ...ruleset.skills.map(({ id }) => Number(/\d{1,8}$/.exec(id) ?? 0)));
  const outOfScene = outOfScenes(campaign.scenes);
  const lines = siftedJournal(journal, (entry) => {
    const line = lineForPlayers(known, entry);
    return line && { ...outOfScene(line), dogId: ranks.get(line.dogId ?? 0) };
  });
  return {
    campaign: {
      info: excerptInfo(info),
      counters: { ...counters, nextId: lastId + 1, journalPages: lines.length },
      ruleset,
      calendar,
      dogs: all('dogs', dogs),
      people: all('people', people),
      teams: all('teams', teams),
      places: all('places', places),
      notes: all('notes', notes),
      // Their foes have no figures, so they could not be played.
      scenes: [],
      markets: [],
    },
    journal: lines,
    excerpt: { chosenDogs: excerpt?.chosenDogs ?? false, secrets: false },
  };
}
