import { bondingCommands } from './bond-commands';
import { fateCommands } from './fate-commands';
import { jobCommands } from './job-commands';

export const bondCommands = { ...bondingCommands, ...jobCommands, ...fateCommands };
