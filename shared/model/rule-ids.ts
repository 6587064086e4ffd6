/** Every rule that a journal line or a warning can name, by subject. `reference/` has their text. */
// prettier-ignore
export const ruleIds = {
  dogs: [
    'traits', 'trait-cap', 'trait-check', 'types', 'mongrels', 'suggested-roles', 'role-statistics',
    'no-role', 'attack-and-saves', 'more-hit-dice', 'trait-modifiers', 'applying-modifiers', 'price',
    'guard-price', 'price-by-role', 'role-change', 'dog-slots', 'known-skills', 'duties', 'temperament',
    'high-and-low', 'nerve', 'nerve-rulings',
  ],
  trade: ['schooling', 'schooling-price', 'gear', 'market', 'flaws'],
  life: ['ages', 'lifespan', 'litters', 'pup-traits', 'keep', 'beasts', 'beast-training', 'turning'],
  people: [
    'handler', 'war-dogs-need-handlers', 'loyalty-bonus', 'teams', 'owner', 'first-master', 'proficiencies',
    'standing', 'mistreatment',
  ],
  bonds: [
    'acclimation', 'acclimation-rulings', 'role-training', 'gaining-a-role', 'first-meeting', 'reaction',
    'growing-closer', 'bond-clocks', 'adoption', 'adoption-rulings',
  ],
  training: [
    'initial-skills', 'slot-rulings', 'acquired-skills', 'proficiency-check', 'secret-check', 'lesson-length',
    'daily-training', 'training-days', 'lessons-at-once', 'load', 'prerequisites', 'lesson-changes',
    'skill-figures', 'passing-time', 'healing', 'healing-rulings',
  ],
  encounter: [
    'commander', 'handler-orders', 'owner-orders', 'no-role-orders', 'attack-skill', 'order-dice',
    'one-order', 'crowd', 'game', 'wrong-target', 'war-dog-orders', 'retarget', 'loose-war-dogs',
    'handler-lost', 'calling-off', 'watch', 'watch-duties', 'surprise', 'initiative',
    'first-edition-initiative', 'one-action', 'attack-roll', 'down', 'reach', 'hiding', 'nerve-prompts',
    'stat-line-nerve', 'protect', 'hold', 'rescue', 'scenes', 'fight-nerve', 'hand-over',
  ],
  work: [
    'trail', 'trail-modifiers', 'false-trail', 'trail-end', 'chase', 'pushing', 'hazards', 'hunt', 'quarries',
    'sled-pull', 'sled-figures', 'sled-day', 'forced-sledding',
  ],
  host: [
    'stat-block', 'class-figures', 'monster-figures', 'figure-rulings', 'saving-throws', 'who-saves', 'effects',
    'spell-effects', 'effect-rulings', 'helpless', 'special-attacks', 'morale', 'morale-rulings', 'missiles',
    'shot-into-melee', 'shooting', 'deaths-door', 'experience', 'experience-rulings',
  ],
} as const;

export type Subject = keyof typeof ruleIds;
export type RuleId<Of extends Subject = Subject> = (typeof ruleIds)[Of][number];
