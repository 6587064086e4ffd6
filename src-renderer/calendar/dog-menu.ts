import type { Dog } from '@houndmaster/rules/model/dog';
import type { MenuItem } from '../ui/Menu.svelte';
import { acclimate, changeTrainer, handOver, keepCompany, planLessons, trainForRole } from './actions';

export function dogCalendarItems(dogs: Dog[]): MenuItem[] {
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
