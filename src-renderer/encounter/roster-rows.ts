import type { Fight, Fighter } from '@houndmaster/rules/encounter/fight';
import { sideIds, type Side } from '@houndmaster/rules/model/scene-vocabulary';

/** More of a kind than this fold into one row. */
const MOST_UNFOLDED = 8;

/** A whole side, a folded horde or one creature. Whatever is done to a row is done to all its fighters. */
export interface RosterRow {
  key: string;
  kind: 'side' | 'horde' | 'one';
  side: Side;
  fighters: Fighter[];
}

export function rosterRows({ sides }: Fight, unfolded: readonly string[]): RosterRow[] {
  const rows: RosterRow[] = [];
  for (const side of sideIds.filter((side) => sides[side].length)) {
    rows.push({ key: side, kind: 'side', side, fighters: sides[side] });
    const groups = new Map<string, Fighter[]>();
    for (const fighter of sides[side]) {
      const key = `${side}-${fighter.bandId ?? fighter.dog?.team.role ?? 'people'}`;
      if (!groups.get(key)?.push(fighter)) groups.set(key, [fighter]);
    }
    for (const [key, fighters] of groups) {
      const horde = fighters.length > MOST_UNFOLDED;
      if (horde) rows.push({ key, kind: 'horde', side, fighters });
      if (horde && !unfolded.includes(key)) continue;
      for (const fighter of fighters)
        rows.push({ key: `${fighter.id}`, kind: 'one', side, fighters: [fighter] });
    }
  }
  return rows;
}
