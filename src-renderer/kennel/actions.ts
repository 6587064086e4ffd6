import type { InputOf } from '@houndmaster/rules/commands/registry';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { partyMembers } from '@houndmaster/rules/kennel/party';
import type { Action } from '../app/actions.svelte';
import { run, runAndTell } from '../app/backend.svelte';
import { modal } from '../app/modal.svelte';
import { navigation, type KennelTab } from '../app/navigation.svelte';
import { notices } from '../app/notices.svelte';
import { campaign } from '../app/state.svelte';
import type { GridRow } from './party/grid-rows';
import BuyDogs from './BuyDogs.svelte';
import NewDog from './NewDog.svelte';

export async function newDog(spec: InputOf<'dog.create'> = {}): Promise<boolean> {
  const dog = await run('dog.create', spec);
  if (dog) navigation.showDogs([dog.id]);
  return !!dog;
}

const chooseBeast = () => modal.load(import('./life/NewBeast.svelte'), {});

export const chooseDog = () => modal.open(NewDog, { create: newDog, chooseBeast });

export const buyDogs = () => modal.open(BuyDogs, {});

export const dogsForAll = () =>
  partyMembers(campaign).length ? modal.load(import('./party/DogsForAll.svelte'), {}) : editParty();

const openGrid = (unsaved?: GridRow[]): Promise<void> =>
  modal.load(import('./party/PartyGrid.svelte'), { findDogs: dogsForAll, reopen: openGrid, unsaved });

export const editParty = (): Promise<void> => openGrid();

function showTab(tab: KennelTab): void {
  navigation.kennelTab = tab;
  navigation.go('kennel');
}

export function bondParty(): unknown {
  const ids = activeDogs(campaign).map(({ id }) => id);
  return ids.length ? runAndTell('party.bond', { ids }) : notices.error('There are no dogs yet.');
}

export const kennelActions: Action[] = [
  { id: 'dog.new', label: 'New dog', run: () => newDog() },
  { id: 'dog.choose', label: 'Pick or type a dog', run: chooseDog },
  { id: 'beast.new', label: 'Add a wolf, a hawk or another beast', run: chooseBeast },
  { id: 'dog.buy', label: 'Buy dogs', run: buyDogs },
  { id: 'party.edit', label: 'Set up the party in a grid', run: editParty },
  { id: 'party.dogs', label: 'A dog for everyone', run: dogsForAll },
  { id: 'kennel.market', label: 'Go to the dog market', run: () => showTab('market') },
  { id: 'party.bond', label: 'Make the party every dog’s pack', run: bondParty },
  {
    id: 'kennel.readiness',
    label: 'Check readiness for the table',
    run: () => showTab('readiness'),
  },
];
