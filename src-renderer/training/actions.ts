import { modal } from '../app/modal.svelte';
import { navigation } from '../app/navigation.svelte';
import { type Id } from '@houndmaster/rules/model/fields';
import { type Action } from '../app/actions.svelte';

export const planLessons = (ids: Id[]) => modal.load(import('./Planner.svelte'), { ids });
export const changeTrainer = (ids: Id[]) => modal.load(import('./TrainerDialog.svelte'), { ids });

export const trainingActions: Action[] = [
  { id: 'lesson.plan', label: 'Plan lessons', run: () => planLessons(navigation.dogIds) },
  { id: 'lesson.trainer', label: 'Change the trainer', run: () => changeTrainer(navigation.dogIds) },
];
