import type { CampaignData, TableName } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { refuse } from '../refusal';

const damaged = (fault: string): never => refuse(`The file is damaged: ${fault}.`);

/** The people whom a dog is tied to. Play never leaves one of these pointing at nobody. */
export const tiesOf = ({ masterId, alphaId, wardId, ownerIds, standing }: Dog): Id[] =>
  [masterId, alphaId, wardId, ...ownerIds, ...Object.keys(standing).map(Number)].filter((id) => id !== null);

/** Refuses a campaign whose rows, each valid alone, disagree with one another. */
export function checkAgreement(campaign: CampaignData): void {
  const idsIn = (table: TableName) => new Set(campaign[table].map(({ id }) => id));
  const [people, places] = [idsIn('people'), idsIn('places')];
  const innerIds = new Set<Id>();
  for (const dog of campaign.dogs) {
    if (!tiesOf(dog).every((id) => people.has(id)))
      damaged(`${dog.name} is tied to a person who is not in it`);
    if (!dog.placeIds.every((id) => places.has(id))) damaged(`${dog.name} knows a place that is not in it`);
    for (const { id } of [...dog.lessons, ...dog.clocks]) {
      if (innerIds.has(id) || id >= campaign.counters.nextId)
        damaged(`the id ${id} of a lesson or clock of ${dog.name} is used twice or was never given out`);
      innerIds.add(id);
    }
  }

  const dogs = new Map(campaign.dogs.map((dog) => [dog.id, dog]));
  const inTeams = new Set<Id>();
  for (const team of campaign.teams) {
    if (team.handlerId !== null && !people.has(team.handlerId))
      damaged(`the handler of the team ${team.name} is not in it`);
    for (const id of team.dogIds) {
      const dog = dogs.get(id) ?? damaged(`the team ${team.name} has a dog that is not in it`);
      if (inTeams.has(id)) damaged(`${dog.name} is in a team twice`);
      if (dog.role !== team.role) damaged(`${dog.name} is in ${team.name}, a team of another role`);
      inTeams.add(id);
    }
  }
}
