export const trainingRules = {};
