import { groupedBy } from '@houndmaster/rules/grouped';
import { handlersByDog, teamsByDog, type Handlers } from '@houndmaster/rules/kennel/handlers';
import type { Id } from '@houndmaster/rules/model/fields';
import { campaign } from './state.svelte';

/** Look-ups that several components need, worked out once for them all. */
class Indexes {
  readonly teamOf = $derived(teamsByDog(campaign.teams));
  private readonly teamsOfHandler = $derived(
    groupedBy(campaign.teams.values(), ({ handlerId }) => handlerId),
  );

  /** Only the teams of the handlers who are asked about are counted, so an edit does not cost the whole kennel. */
  readonly handlerOf: Handlers = $derived.by(() => {
    const [now, { teamOf, teamsOfHandler }] = [{ ...campaign }, this];
    const counted = new Map<Id, Handlers>();
    return {
      get(dogId: Id) {
        const handlerId = teamOf.get(dogId)?.handlerId;
        if (!handlerId) return undefined;
        if (!counted.has(handlerId)) {
          const teams = new Map(teamsOfHandler.get(handlerId)?.map((team) => [team.id, team]));
          counted.set(handlerId, handlersByDog({ ...now, teams }));
        }
        return counted.get(handlerId)?.get(dogId);
      },
    };
  });
}

export const indexes = new Indexes();
