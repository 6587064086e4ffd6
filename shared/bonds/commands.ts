export const bondCommands = {};
