import { tableNames } from '../model/vocabulary';
import { HIGHEST_ID } from '../model/secrecy';
import { fromData } from '../play/state';
import { eachReference } from '../model/references';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Scene } from '../model/scene';
import { refuse } from '../refusal';
import type { CampaignFile } from './contents';

const damaged = (fault: string): never => refuse(`The file is damaged: ${fault}.`);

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

const missing = { people: 'a person who is', places: 'a place that is', dogs: 'a dog that is' };

/** Refuses a campaign whose rows, each valid alone, disagree with one another. */
export function checkConsistency({ campaign }: Pick<CampaignFile, 'campaign'>): void {
  const { nextId } = campaign.counters;
  if (nextId > HIGHEST_ID) damaged('its ids run higher than a campaign’s can');
  const seen = new Set<Id>();
  for (const table of tableNames) {
    for (const { id } of campaign[table]) {
      if (seen.has(id) || id >= nextId)
        damaged(`the id ${id} in its ${table} is used twice or was never given out`);
      seen.add(id);
    }
  }
  const { dogs, people, places } = fromData(campaign);
  const tables = { dogs, people, places };
  for (const table of ['dogs', 'teams'] as const) {
    for (const row of campaign[table]) {
      const name = table === 'teams' ? `the team ${row.name}` : row.name;
      eachReference(table, row, (id, { to, mayDangle }) => {
        if (!mayDangle && to !== 'own' && to !== 'creature' && !tables[to].has(id))
          damaged(`${name} is tied to ${missing[to]} not in it`);
        if (id >= nextId) damaged(`${name} names the id ${id}, which was never given out`);
      });
    }
  }
  for (const dog of campaign.dogs) {
    const ownIds = [...dog.lessons, ...dog.clocks, ...dog.memories].map(({ id }) => id);
    if (new Set(ownIds).size < ownIds.length)
      damaged(`${dog.name} has two lessons, clocks or memories with one id`);
  }
  const { journey } = campaign.info;
  for (const { behindIds, aloneIds } of journey ? [journey, ...journey.left] : [])
    if ([...behindIds, ...aloneIds].some((id) => id >= nextId))
      damaged('its journey names an id that was never given out');
  const inTeams = new Set<Id>();
  for (const team of campaign.teams) {
    for (const dog of team.dogIds.map((id) => dogs.get(id) as Dog)) {
      if (inTeams.has(dog.id)) damaged(`${dog.name} is in a team twice`);
      if (dog.role !== team.role) damaged(`${dog.name} is in ${team.name}, a team of another role`);
      inTeams.add(dog.id);
    }
  }
  for (const scene of campaign.scenes) checkScene(scene, nextId, (id) => dogs.has(id) || people.has(id));
}
