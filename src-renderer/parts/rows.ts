import type { Id } from '@houndmaster/rules/model/fields';

export interface Named {
  id: Id;
  name: string;
}

export interface Group<Member> {
  key: string;
  name: string;
  members: Member[];
}

/** A line of a Chooser: a heading, or one of those under it. */
export type Row<Member> = Group<Member> | Member;

export const isGroup = <Member extends Named>(row: Row<Member>): row is Group<Member> => 'members' in row;

export const rowKey = <Member extends Named>(row: Row<Member>): Id | string =>
  isGroup(row) ? row.key : row.id;

export const idsOf = <Member extends Named>(row: Row<Member>): Id[] =>
  isGroup(row) ? row.members.map(({ id }) => id) : [row.id];

export const membersAmong = <Member extends Named>(rows: Row<Member>[]): Member[] =>
  rows.filter((row): row is Member => !isGroup(row));

export const idsAmong = (rows: Row<Named>[]): Id[] => membersAmong(rows).map(({ id }) => id);

/** Those of some chosen ids that a search has not hidden. */
export function stillListed(ids: Id[], rows: Row<Named>[]): Id[] {
  const listed = new Set(idsAmong(rows));
  return ids.filter((id) => listed.has(id));
}

/** Each group that has members, followed by them. */
export function rowsOf<Member>(groups: Group<Member>[]): Row<Member>[] {
  const rows: Row<Member>[] = [];
  for (const group of groups) {
    if (group.members.length) rows.push(group);
    for (const member of group.members) rows.push(member);
  }
  return rows;
}
