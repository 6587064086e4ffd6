import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import { needsPrinting } from '@houndmaster/rules/print/card';
import { indexes } from '../app/indexes.svelte';
import { campaign } from '../app/state.svelte';
import { dogSorter, groupedRows, isDog, type Group } from '../parts/dog-listing';

export const byTeam = (dogs: Dog[]): (Group | Dog)[] => {
  const { teamOf } = indexes;
  return groupedRows(dogs, ({ id }) => teamOf.get(id), 'In no team');
};

export const isStale = (dog: Dog): boolean => needsPrinting(campaign, dog, indexes.handlerOf);

/** Which dogs are to be printed. "All" and "changed" follow the campaign as it changes. */
export class Choice {
  picked = $state.raw<'all' | 'changed' | Id[]>('all');
  private readonly sort = dogSorter();

  readonly byName = $derived(this.sort(campaign.dogs, 'name'));
  private readonly listed = $derived(byTeam(this.byName).filter(isDog));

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
