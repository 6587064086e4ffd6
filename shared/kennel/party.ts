import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { teamControl, teamsByDog } from './handlers';

/** A handler whom the party has hired is not one of it, but goes where it goes. */
const travels = (person?: Person) =>
  !person || person.party || (person.kind === 'hireling' && person.revealed);

/** The dogs in play whose master, or else whose handler, travels with the party, and those that have neither. */
export function partyDogs({ dogs, people, teams }: Campaign): Dog[] {
  const teamOf = teamsByDog(teams);
  return [...dogs.values()].filter(
    ({ id, status, masterId }) =>
      status === 'active' && travels(people.get(masterId ?? teamOf.get(id)?.handlerId ?? 0)),
  );
}

export const partyMembers = ({ people }: Campaign): Person[] =>
  [...people.values()].filter(({ party, dead }) => party && !dead);

/** Pups stay at home. */
export const wholeParty = (campaign: Campaign): Id[] =>
  withHandlers(
    campaign,
    [...partyMembers(campaign), ...partyDogs(campaign).filter(({ stage }) => stage !== 'pup')].map(
      ({ id }) => id,
    ),
  );

/** Some people and dogs, with the handlers of those dogs and the dogs that those people handle. */
export function withHandlers(campaign: Campaign, ids: readonly Id[]): Id[] {
  const given = new Set(ids);
  const all = new Set(ids);
  for (const { handler, within, over } of teamControl(campaign)) {
    const dogs = [...within, ...over];
    if (handler && given.has(handler.id)) for (const { id } of dogs) all.add(id);
    else if (handler && dogs.some(({ id }) => given.has(id))) all.add(handler.id);
  }
  return [...all];
}
