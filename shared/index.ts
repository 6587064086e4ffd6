export { formatDice, parseDice } from './dice/notation';
export { checkOdds } from './kennel/checks';
export { handlerLimit } from './kennel/handlers';
export { dogStats } from './kennel/stats';
export type { Ruleset } from './model/ruleset';
export { Refusal } from './refusal';
export { defaultRuleset } from './ruleset/default';
