import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { teamsByDog } from './handlers';

/** The dogs in play whose master, or else whose handler, travels with the party, and those that have neither. */
export function partyDogs({ dogs, people, teams }: Campaign): Dog[] {
  const teamOf = teamsByDog(teams);
  return [...dogs.values()].filter(
    ({ id, status, masterId }) =>
      status === 'active' && (people.get(masterId ?? teamOf.get(id)?.handlerId ?? 0)?.party ?? true),
  );
}
