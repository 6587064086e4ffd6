import type { Fight } from '@houndmaster/rules/encounter/fight';
import { teamName } from '@houndmaster/rules/kennel/team-names';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Side } from '@houndmaster/rules/model/scene-vocabulary';
import { roleIds, type Role } from '@houndmaster/rules/model/vocabulary';

export const roleOptions: [Role | null, string][] = [
  [null, 'Not dogs'],
  ...roleIds.map((role): [Role, string] => [
    role,
    role === 'none' ? 'Dogs with no role' : teamName(role, ''),
  ]),
];

export const commanderOptions = ({ sides }: Fight, side: Side): [Id | null, string][] => [
  [null, 'Nobody'],
  ...sides[side].filter(({ dog }) => !dog).map(({ id, name }): [Id, string] => [id, name]),
];
