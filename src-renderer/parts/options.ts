import { classIds } from '@houndmaster/rules/model/figure-vocabulary';
import { roleIds, roleNames, schoolingIds, typeIds } from '@houndmaster/rules/model/vocabulary';
import { capitalised } from '@houndmaster/rules/words';

export const roleOptions = roleIds.map((role) => [role, capitalised(roleNames[role])] as const);
export const schoolingOptions = schoolingIds.map((id) => [id, capitalised(id)] as const);
export const classOptions = [
  [null, 'None'] as const,
  ...classIds.map((id) => [id, capitalised(id)] as const),
];
export const typeOptions = typeIds.map((type) => [type, capitalised(type)] as const);

export const kindNames = { character: 'Player character', hireling: 'Hireling', npc: 'Other NPC' };
