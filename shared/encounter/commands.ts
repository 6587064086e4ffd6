import { castCommands } from './cast-commands';
import { creatureCommands } from './creature-commands';
import { fightCommands } from './fight-commands';
import { orderCommands } from './order-commands';
import { sceneCommands } from './scene-commands';

export const encounterCommands = {
  ...sceneCommands,
  ...castCommands,
  ...orderCommands,
  ...fightCommands,
  ...creatureCommands,
};
