import { checkCommands } from './check-commands';
import { dogCommands } from './dog-commands';
import { personCommands } from './person-commands';
import { purchaseCommands } from './purchase-commands';
import { recordCommands } from './record-commands';
import { relationCommands } from './relation-commands';
import { teamCommands } from './team-commands';

export const kennelCommands = {
  ...dogCommands,
  ...checkCommands,
  ...recordCommands,
  ...relationCommands,
  ...personCommands,
  ...teamCommands,
  ...purchaseCommands,
};
