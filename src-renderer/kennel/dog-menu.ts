import type { Dog } from '@houndmaster/rules/model/dog';
import { dogStatuses } from '@houndmaster/rules/model/vocabulary';
import { runAndTell } from '../app/backend.svelte';
import { dogFileItems } from '../files/dog-menu';
import type { MenuItem } from '../ui/Menu.svelte';
import { dogTrainingItems } from './training-menu';
import { modal } from '../app/modal.svelte';

/** What can be done to one dog or to many. */
export function dogMenu(dogs: Dog[]): MenuItem[] {
  const ids = dogs.map(({ id }) => id);
  const only = dogs.length === 1 ? dogs[0] : undefined;
  return [
    ...dogTrainingItems(dogs),
    ...(only && !only.beast
      ? [
          {
            label: 'Find a mate…',
            disabled: only.status !== 'active' || !!only.litter,
            run: () => modal.load(import('./life/Mating.svelte'), { id: only.id }),
          },
        ]
      : []),
    'rule',
    ...dogFileItems(dogs),
    'rule',
    ...dogStatuses
      .filter((status) => dogs.some((dog) => dog.status !== status))
      .map((status) => ({
        label: status === 'active' ? 'Bring back into play' : `Mark as ${status}`,
        run: () => runAndTell('dog.setStatus', { ids, status }),
      })),
    { label: 'Remove from the campaign', run: () => runAndTell('dog.remove', { ids }) },
  ];
}
