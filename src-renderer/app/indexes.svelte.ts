import { handlersByDog, teamsByDog } from '@houndmaster/rules/kennel/handlers';
import { campaign } from './state.svelte';

/** Look-ups that several components need, worked out once for them all. */
class Indexes {
  readonly teamOf = $derived(teamsByDog(campaign.teams));
  readonly handlerOf = $derived(handlersByDog(campaign));
}

export const indexes = new Indexes();
