export const encounterCommands = {};
