import { groupedBy } from '../grouped';
import type { Threat } from '../model/scene';
import { isBleeding } from './deaths-door';
import { canAct, isHound, isStanding, type Fight, type Fighter, type Hound, type Troop } from './fight';
import { isOnFriend, isOrderable } from './idle-dogs';
import { isMoraleDue } from './morale';
import type { OrderGroup } from './order-groups';

/** Something that waits for the GM in a fight. */
export type Due =
  | { kind: 'save' | 'verdict'; fighter: Fighter; threat: Threat; index: number }
  | { kind: 'bleeding'; fighter: Fighter }
  | { kind: 'mauling'; group: OrderGroup; victims: Fighter[] }
  | { kind: 'broken'; fighters: Fighter[] }
  | { kind: 'morale'; troop: Troop }
  | { kind: 'nerve'; dogs: Hound[] };

export const shakenDogs = ({ fighters }: Fight): Hound[] =>
  fighters.filter(isHound).filter((hound) => hound.nerve && canAct(hound));

/** All that is due, the most pressing first. */
export function dueIn(fight: Fight, groups: OrderGroup[]): Due[] {
  const { fighters, troops } = fight;
  const broken = groupedBy(
    fighters.filter((one) => one.broken && isStanding(one)),
    ({ bandId, troop }) => bandId ?? troop,
  );
  const dogs = shakenDogs(fight);
  return [
    ...fighters.flatMap((fighter) =>
      fighter.threats.map((threat, index): Due => ({
        kind: threat.failed ? 'verdict' : 'save',
        fighter,
        threat,
        index,
      })),
    ),
    ...fighters.filter(isBleeding).map((fighter): Due => ({ kind: 'bleeding', fighter })),
    ...groups
      .filter((group) => group.team.side === 'party' && group.dogs.some(isOnFriend) && isOrderable(group))
      .map((group): Due => ({
        kind: 'mauling',
        group,
        victims: [...new Set(group.dogs.filter(isOnFriend).flatMap(({ target }) => target ?? []))],
      })),
    ...Array.from(broken.values(), (fighters): Due => ({ kind: 'broken', fighters })),
    ...troops.filter(isMoraleDue).map((troop): Due => ({ kind: 'morale', troop })),
    ...(dogs.length ? [{ kind: 'nerve', dogs } as const] : []),
  ];
}
