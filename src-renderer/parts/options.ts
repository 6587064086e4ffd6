import { roleIds, roleNames, typeIds } from '@houndmaster/rules/model/vocabulary';
import { capitalised } from '@houndmaster/rules/words';

export const roleOptions = roleIds.map((role) => [role, capitalised(roleNames[role])] as const);
export const typeOptions = typeIds.map((type) => [type, capitalised(type)] as const);

export const kindNames = { character: 'Player character', hireling: 'Hireling', npc: 'Other NPC' };
