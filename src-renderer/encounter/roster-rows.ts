import { teamName } from '@houndmaster/rules/kennel/team-names';
import {
  isBiddable,
  isStanding,
  type Fight,
  type Fighter,
  type Hound,
} from '@houndmaster/rules/encounter/fight';
import type { OrderGroup } from '@houndmaster/rules/encounter/order-groups';
import { sideNames, type Side } from '@houndmaster/rules/model/scene-vocabulary';
import { capitalised } from '@houndmaster/rules/words';
import { groupedBy } from '@houndmaster/rules/grouped';

/** A band or team larger than this folds into one row. */
const MOST_UNFOLDED = 12;
/** On a side larger than this, they all do. */
const CROWDED = 40;

/** One creature, or a heading that stands for several. */
export interface RosterRow {
  key: string;
  kind: 'side' | 'band' | 'team' | 'one';
  name: string;
  fighters: Fighter[];
  /** The dogs that take an order through this row. */
  group?: OrderGroup;
  /** How far it is set in, under a commander or a team. */
  depth: number;
  /** Undefined for a row that does not fold. */
  folded?: boolean;
}

const rowOf = (fighter: Fighter, depth: number, group?: OrderGroup): RosterRow => ({
  key: `${fighter.id}`,
  kind: 'one',
  name: fighter.name,
  fighters: [fighter],
  group,
  depth,
});

/** A side's heading, then its people and bands, with dogs under whoever commands them. */
export function sideRows(
  fight: Fight,
  groups: OrderGroup[],
  side: Side,
  unfolded: readonly string[],
): RosterRow[] {
  const all = fight.sides[side];
  if (!all.length) return [];
  const foldOf = (key: string, { length }: Fighter[]) =>
    length > MOST_UNFOLDED || all.length > CROWDED ? !unfolded.includes(key) : undefined;

  function teamRows(dogs: Hound[], depth: number, group?: OrderGroup): RosterRow[] {
    const [first] = dogs as [Hound];
    if (dogs.length === 1) return [rowOf(first, depth, group)];
    const { role } = first.dog.team;
    const key = `team-${first.id}`;
    const folded = foldOf(key, dogs);
    const heading: RosterRow = {
      key,
      kind: 'team',
      // A folded row has figures to show too, and its commander is on the row above.
      name:
        folded && depth && first.dog.team.name === teamName(role, group?.commander?.name ?? '')
          ? teamName(role, '')
          : first.dog.team.name,
      fighters: dogs,
      group,
      depth,
      folded,
    };
    return [heading, ...(folded ? [] : dogs.map((hound) => rowOf(hound, depth + 1)))];
  }

  const led = new Map<Fighter | null, RosterRow[]>();
  for (const team of fight.teams.filter((team) => team.side === side)) {
    const own = groups.filter((group) => group.team === team);
    const fallen = team.dogs.filter((hound) => isBiddable(hound) && !isStanding(hound));
    for (const group of own.length ? own : [undefined]) {
      const mine = new Set([...(group?.dogs ?? []), ...(group === own[0] ? fallen : [])]);
      const dogs = team.dogs.filter((hound) => mine.has(hound));
      if (!dogs[0]) continue;
      const { handler, master } = dogs[0].dog;
      const leader =
        [group?.commander, handler, master].find((one) => !!one && one.side === side && !isBiddable(one)) ??
        null;
      led.set(leader, [...(led.get(leader) ?? []), ...teamRows(dogs, leader ? 1 : 0, group)]);
    }
  }

  const bands = groupedBy(
    all.filter((one) => !isBiddable(one)),
    ({ id, bandId }) => `${side}-${bandId ?? id}`,
  );
  const rows: RosterRow[] = [
    { key: side, kind: 'side', name: capitalised(sideNames[side]), fighters: all, depth: 0 },
  ];
  for (const [key, fighters] of bands) {
    const folded = fighters.length > 1 ? foldOf(key, fighters) : undefined;
    if (fighters[0] && fighters[1])
      rows.push({ key, kind: 'band', name: fighters[0].group, fighters, depth: 0, folded });
    for (const fighter of fighters) {
      if (!folded) rows.push(rowOf(fighter, fighters.length > 1 ? 1 : 0));
      rows.push(...(led.get(fighter) ?? []));
    }
  }
  return [...rows, ...(led.get(null) ?? [])];
}
