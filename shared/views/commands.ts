export const cardCommands = {};
