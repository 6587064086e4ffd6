export const bondRules = {};
