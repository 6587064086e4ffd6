import type { TableName } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Scene } from '../model/scene';
import { refuse } from '../refusal';
import type { CampaignFile } from './contents';
import { idsMentioned } from './ids';

const damaged = (fault: string): never => refuse(`The file is damaged: ${fault}.`);

/** The people whom a dog is tied to. Play never leaves one of these pointing at nobody. */
const tiesOf = ({ masterId, alphaId, wardId, ownerIds, standing }: Dog): Id[] =>
  [masterId, alphaId, wardId, ...ownerIds, ...Object.keys(standing).map(Number)].filter((id) => id !== null);

/** Far past anything that play reaches, and short enough for the store's keys. */
const HIGHEST_ID = 1e9;

/** A scene may name a dog or a person who has been removed, but its own creatures must add up. */
function checkScene({ name, bands, members }: Scene, nextId: Id, inKennel: (id: Id) => boolean): void {
  const ids = [...bands, ...members].map(({ id }) => id);
  const misnumbered = ids.some((id) => id >= nextId) || members.some(({ id, of }) => of && inKennel(id));
  if (misnumbered || new Set(ids).size < ids.length)
    damaged(`an id in the scene ${name} is used twice or was never given out`);
  const bandIds = new Set(bands.map(({ id }) => id));
  if (members.some(({ of }) => of && !bandIds.has(of.band)))
    damaged(`a creature in the scene ${name} has no statistics`);
}

/** Refuses a campaign whose rows, each valid alone, disagree with one another. */
export function checkConsistency({ campaign }: CampaignFile): void {
  if (campaign.counters.nextId > HIGHEST_ID) damaged('its ids run higher than a campaign’s can');
  const idsIn = (table: TableName) => new Set(campaign[table].map(({ id }) => id));
  const [people, places] = [idsIn('people'), idsIn('places')];
  for (const dog of campaign.dogs) {
    if (!tiesOf(dog).every((id) => people.has(id)))
      damaged(`${dog.name} is tied to a person who is not in it`);
    if (!dog.placeIds.every((id) => places.has(id))) damaged(`${dog.name} knows a place that is not in it`);
    const ownIds = [...dog.lessons, ...dog.clocks].map(({ id }) => id);
    if (new Set(ownIds).size < ownIds.length) damaged(`${dog.name} has two lessons or clocks with one id`);
  }
  for (const id of idsMentioned(campaign.dogs, [])) {
    if (id >= campaign.counters.nextId)
      damaged(`a lesson or clock names the id ${id}, which was never given out`);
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
  for (const scene of campaign.scenes)
    checkScene(scene, campaign.counters.nextId, (id) => dogs.has(id) || people.has(id));
}
