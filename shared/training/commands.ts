export const trainingCommands = {};
