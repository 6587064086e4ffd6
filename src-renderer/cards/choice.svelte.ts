import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import { handlersOnCards, needsPrinting } from '@houndmaster/rules/print/card';
import { campaign } from '../app/state.svelte';
import { byTeam, dogSorter } from '../parts/dog-listing';
import { membersAmong } from '../parts/rows';

const handlers = $derived(handlersOnCards(campaign));

export const isStale = (dog: Dog): boolean => needsPrinting(campaign, dog, handlers);

/** Which dogs are to be printed. "All" and "changed" follow the campaign as it changes. */
export class Choice {
  picked = $state.raw<'all' | 'changed' | Id[]>('all');
  private readonly sort = dogSorter();

  readonly byName = $derived(this.sort(campaign.dogs, 'name'));
  private readonly listed = $derived(membersAmong(byTeam(this.byName)));

  /** In the order of the list, which keeps a team's cards together. */
  readonly dogs = $derived.by(() => {
    const { picked, listed } = this;
    if (typeof picked === 'string')
      return listed.filter((dog) => dog.status === 'active' && (picked === 'all' || isStale(dog)));
    const ids = new Set(picked);
    return listed.filter(({ id }) => ids.has(id));
  });

  readonly ids = $derived(this.dogs.map(({ id }) => id));
}
