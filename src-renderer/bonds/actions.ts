import { modal } from '../app/modal.svelte';
import { navigation } from '../app/navigation.svelte';
import { type Id } from '@houndmaster/rules/model/fields';
import { type Action } from '../app/actions.svelte';

export const acclimate = (ids: Id[]) => modal.load(import('./JobDialog.svelte'), { ids, forRole: false });

export const trainForRole = (ids: Id[]) => modal.load(import('./JobDialog.svelte'), { ids, forRole: true });

export const keepCompany = (ids: Id[]) => modal.load(import('./BondDialog.svelte'), { ids, adopting: false });

export const handOver = (ids: Id[]) => modal.load(import('./BondDialog.svelte'), { ids, adopting: true });

export const meetDogs = (personId: Id | null) => modal.load(import('./MeetingDialog.svelte'), { personId });

export const bondActions: Action[] = [
  { id: 'job.acclimate', label: 'Acclimate to an owner or place', run: () => acclimate(navigation.dogIds) },
  { id: 'job.role', label: 'Train for a new role', run: () => trainForRole(navigation.dogIds) },
  { id: 'bond.meet', label: 'A newcomer meets the dogs', run: () => meetDogs(null) },
  { id: 'bond.start', label: 'Befriend a dog', run: () => keepCompany(navigation.dogIds) },
  { id: 'bond.adopt', label: 'Sell, give or adopt', run: () => handOver(navigation.dogIds) },
  { id: 'person.die', label: 'A master dies', run: () => modal.load(import('./DeathDialog.svelte'), {}) },
];
