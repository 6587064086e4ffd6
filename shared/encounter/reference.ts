export const encounterRules = {};
