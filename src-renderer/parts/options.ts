import { classIds } from '@houndmaster/rules/model/figure-vocabulary';
import { roleIds, sexIds, roleNames, schoolingIds, typeIds } from '@houndmaster/rules/model/vocabulary';
import { capitalised } from '@houndmaster/rules/words';

export const roleOptions = roleIds.map((role) => [role, capitalised(roleNames[role])] as const);
export const schoolingOptions = schoolingIds.map((id) => [id, capitalised(id)] as const);
export const classOptions = [
  [null, 'None'] as const,
  ...classIds.map((id) => [id, capitalised(id)] as const),
];
export const typeOptions = typeIds.map((type) => [type, capitalised(type)] as const);

export const kindNames = { character: 'Player character', hireling: 'Hireling', npc: 'Other NPC' };

export const sexOptions = sexIds.map((sex) => [sex, capitalised(sex)] as const);

export const wildnessOptions = [1, 2, 3].map((wildness) => [wildness, String(wildness)] as const);

export const beastRoleOptions = roleOptions.map(
  ([role, words]) => [role, role === 'bloodhound' ? 'Tracking' : words.replace(/ dog$/, '')] as const,
);
