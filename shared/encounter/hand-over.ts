import { isEngaged, isStanding, namesOf, type Fight, type Fighter, type Hound } from './fight';
import { limitOf } from './muster-teams';
import { canCommand, handlerOf, type OrderGroup } from './order-groups';
import { howManyFit } from '../kennel/handlers';

/** Someone who could take a group of dogs for the rest of the fight. */
export interface Relief {
  handler: Fighter;
  /** Dogs that would be left with no handler: the new one's own, or those of the group beyond the limit. */
  stranded: Hound[];
  /** War dogs need someone who is not engaged. */
  busy: boolean;
}

export function reliefBy(fight: Fight, { team: { role }, dogs }: OrderGroup, handler: Fighter): Relief {
  const own = handler.followers.filter(
    (hound) => handlerOf(hound) === handler && isStanding(hound) && !dogs.includes(hound),
  );
  const sameRole = [...dogs, ...own.filter(({ dog }) => dog.team.role === role)];
  const stranded = [
    ...sameRole.slice(
      howManyFit(
        sameRole.map(({ dog }) => dog.worth),
        limitOf(fight, handler, role),
      ),
    ),
    ...own.filter(({ dog }) => dog.team.role !== role),
  ];
  return { handler, stranded, busy: role === 'war' && isEngaged(handler) };
}

/** Those who are free and have room come first. */
export const reliefsFor = (fight: Fight, group: OrderGroup): Relief[] =>
  fight.sides[group.team.side]
    .filter(
      (other) =>
        other.handles.includes(group.team.role) && canCommand(other) && other !== group.dogs[0].dog.handler,
    )
    .map((handler) => reliefBy(fight, group, handler))
    .sort((a, b) => Number(a.busy) - Number(b.busy) || a.stranded.length - b.stranded.length);

export const strandedText = (stranded: Hound[]): string =>
  `${namesOf(stranded)} would ${stranded.some(({ dog }) => dog.team.role === 'war') ? 'go loose' : 'have no handler'}`;
