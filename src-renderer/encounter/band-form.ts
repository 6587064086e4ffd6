import type { Fight } from '@houndmaster/rules/encounter/fight';
import { teamName } from '@houndmaster/rules/kennel/teams';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Side } from '@houndmaster/rules/model/scene-vocabulary';
import { roleIds, type Role } from '@houndmaster/rules/model/vocabulary';
import { Refusal } from '@houndmaster/rules/refusal';

export const roleOptions: [Role | null, string][] = [
  [null, 'Not dogs'],
  ...roleIds.map((role): [Role, string] => [
    role,
    role === 'none' ? 'Dogs with no role' : teamName(role, ''),
  ]),
];

export const keeperOptions = ({ sides }: Fight, side: Side): [Id | null, string][] => [
  [null, 'Nobody'],
  ...sides[side].filter(({ dog }) => !dog).map(({ id, name }): [Id, string] => [id, name]),
];

/** What the GM typed, or why it cannot be read. */
export function tryReading<Value>(read: () => Value): { value?: Value; error: string } {
  try {
    return { value: read(), error: '' };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
