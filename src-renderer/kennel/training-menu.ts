import type { Dog } from '@houndmaster/rules/model/dog';
import { acclimate, handOver, keepCompany, trainForRole } from '../bonds/actions';
import { changeTrainer, planLessons } from '../training/actions';
import type { MenuItem } from '../ui/Menu.svelte';

export function dogTrainingItems(dogs: Dog[]): MenuItem[] {
  const active = dogs.filter(({ status }) => status === 'active');
  const item = (label: string, open: typeof planLessons, possible = active.length > 0) => ({
    label,
    disabled: !possible,
    run: () => open(active.map(({ id }) => id)),
  });
  return [
    item('Plan lessons…', planLessons),
    item(
      'Change the trainer…',
      changeTrainer,
      active.some(({ lessons }) => lessons.length),
    ),
    item('Acclimate…', acclimate),
    item('Train for a new role…', trainForRole),
    item('Befriend…', keepCompany),
    item('Sell, give or adopt…', handOver),
  ];
}
