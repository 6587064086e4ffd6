export { formatDice, parseDice } from './dice/notation';
export { orderOdds } from './encounter/order-odds';
export { checkOdds } from './kennel/checks';
export { handlerLimit } from './kennel/handlers';
export { dogStats } from './kennel/stats';
export type { Ruleset } from './model/ruleset';
export { Refusal } from './refusal';
export { defaultRuleset } from './ruleset/default';
export { trainingDays } from './training/duration';
