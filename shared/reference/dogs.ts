import Fraction from 'fraction.js';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { openBreeds } from '../kennel/breeds';
import { UNTRAINED_PENALTY } from '../kennel/nerve';
import { baseThac0, hitDiceText, roleSaves } from '../kennel/base-figures';
import { saveNames } from '../kennel/stats';
import { HIGH_SCORE, LOW_SCORE } from '../kennel/temperament';
import type { Ruleset } from '../model/ruleset';
import { handledRoles, roleIds, roleNames, traitIds, typeIds, type DogType } from '../model/vocabulary';
import { findSkill } from '../ruleset/find-skill';
import { capitalised, count, listed, signed } from '../words';
import { roleTitle, rule, type Chapter } from './rule';

const orDash = (value: number) => (value ? signed(value) : '–');

const typeTable = (types: DogType[]) => (ruleset: Ruleset) => [
  ['Type', 'Hands tall', 'Bonus', 'Born with', 'Breeds'],
  ...types.map((id) => {
    const { shortest, tallest, bonus, bornWith } = ruleset.types[id];
    return [
      capitalised(id),
      `${shortest}-${tallest}`,
      traitIds
        .filter((trait) => bonus[trait])
        .map((trait) => `${capitalised(trait.slice(0, 3))} ${signed(bonus[trait])}`)
        .join(', '),
      bornWith.map((skill) => findSkill(ruleset, skill)?.name).join(', '),
      openBreeds(id, ruleset).join(', '),
    ];
  }),
];

const roleTable = (ruleset: Ruleset) => [
  ['Role', 'Size', 'AC', 'HD', 'Move', 'Morale', 'Bite'],
  ...handledRoles.map((id) => {
    const role = ruleset.roles[id];
    return [
      roleTitle(id),
      role.size,
      shownFigure(role.ac, ruleset),
      hitDiceText(role),
      role.move,
      role.morale,
      role.bite,
    ];
  }),
];

const modifierTable = (ruleset: Ruleset) => [
  [
    'Score',
    'Int: training time',
    'Agg: to hit',
    `${capitalised(ruleset.house.damageTrait.slice(0, 3))}: damage`,
    'Str: AC',
    'Str: hp',
  ],
  ...ruleset.modifiers
    .map(({ trainingEighths, toHit, damage, ac, hp }, index) => [
      index + 1,
      `× ${new Fraction(trainingEighths, 8).toFraction()}`,
      ...[toHit, damage, ruleset.house.ascendingAc ? -ac : ac, hp].map(orDash),
    ])
    .reverse(),
];

export const dogRules: Chapter<'dogs'> = {
  traits: rule(
    'C',
    'Traits',
    'A dog has Intelligence, Loyalty, Aggressiveness and Strength. Roll a d10 for each, or choose, and add the bonus of its type.',
  ),
  'trait-cap': rule(
    'R',
    'The cap on traits',
    'No trait goes above 10. The die is kept apart from the bonus, so a change of type swaps one bonus for another.',
  ),
  'trait-check': rule(
    'C',
    'Trait check',
    'Roll a d12 and add the difficulty. The dog passes if the total is no more than its score. A 1 on the die always passes, and a 12 always fails.',
  ),
  types: rule(
    'C',
    'Types and breeds',
    'A type is what a dog was bred for, whatever job it now does. The GM may change the breeds to suit the setting, and may decide in secret that a dog is not what its pedigree says.',
    typeTable(typeIds.filter((id) => id !== 'mongrel')),
  ),
  mongrels: rule('R', 'Mongrels', 'A dog of no other type is a mongrel.', typeTable(['mongrel'])),
  'suggested-roles': rule(
    'R',
    'Suggested roles',
    'A new dog takes the role that suits its type unless another is chosen.',
    (ruleset) => [
      ['Type', 'Role'],
      ...typeIds.map((id) => [capitalised(id), roleTitle(ruleset.types[id].suggestedRole)]),
    ],
  ),
  'role-statistics': rule(
    'H',
    'Statistics by role',
    'A role is a dog’s job, and sets its base statistics. Every dog bites once a round.',
    roleTable,
  ),
  'no-role': rule('R', 'A dog with no role', (ruleset) => {
    const none = ruleset.roles.none;
    const unused = none.dogsPerHandler
      ? `, so its ${count(none.dogsPerHandler, 'dog')} per handler has no effect`
      : '';
    return `It has size ${none.size}, AC ${shownFigure(none.ac, ruleset)}, HD ${hitDiceText(none)}, move ${none.move}, morale ${none.morale} and a bite of ${none.bite}, and nobody can be its handler${unused}.`;
  }),
  'attack-and-saves': rule(
    'G',
    'Attack rolls and saving throws',
    'Hit dice are d8, and a dog saves as a monster of its hit dice does. These are each role’s attack and saves, before its traits are counted.',
    (ruleset) => [
      ['Role', thac0Label(ruleset), ...saveNames],
      ...roleIds.map((id) => [
        roleTitle(id),
        shownThac0(baseThac0(id, ruleset), ruleset),
        ...roleSaves(id, ruleset),
      ]),
    ],
  ),
  'more-hit-dice': rule(
    'R',
    'Changing a role’s hit dice',
    ({ house }) =>
      `A dog’s saves follow its role’s hit dice. ${house.edition === '1e' ? 'In the 1st edition so does its attack, and the role’s own figure is not used.' : 'In the 2nd edition its attack is the role’s own figure, whatever its hit dice.'}`,
  ),
  'trait-modifiers': rule(
    'C',
    'Trait modifiers',
    'High and low scores change a dog’s statistics. Loyalty changes none.',
    modifierTable,
  ),
  'applying-modifiers': rule(
    'R',
    'Applying the modifiers',
    ({ house }) =>
      `The hp modifier counts once for the dog, not once a die. A dog has at least 1 hp, and a bite does at least 1 damage. The copy of the table we had leaves open which trait governs damage; here it is ${capitalised(house.damageTrait)}.`,
  ),
  price: rule(
    'C',
    'Price',
    ({ roles }) =>
      `A hunting dog costs ${roles.hunting.price} gp and a war dog ${roles.war.price} gp. A purebred fetches from two to ten times that, and an exotic breed adds the cost of the journey.`,
  ),
  'guard-price': rule(
    'G',
    'The price of a guard dog',
    ({ roles }) => `A guard dog costs ${roles.guard.price} gp.`,
  ),
  'price-by-role': rule(
    'R',
    'Price follows the role',
    ({ roles, house }) =>
      `${capitalised(listed((['bloodhound', 'sled', 'none'] as const).map((id) => `${roleNames[id]} ${roles[id].price} gp`)))}. Every type but the mongrel is purebred, at ${house.purebredMultiple} times the price. Dogs bought in bulk are mongrels unless the buyer asks.`,
  ),
  'role-change': rule(
    'R',
    'Changing role',
    'On the sheet the GM simply sets the role. The dog keeps its hit dice and its wounds, and rolls a further die only the first time it needs one.',
  ),
  'dog-slots': rule('C', 'Slots', 'A dog has one skill slot for each point of Intelligence.'),
  'known-skills': rule(
    'R',
    'Skills already known',
    'A skill marked as known is paid from free slots while they last, and counts as acquired after that. Its prerequisites come first, and a war or guard role stands in for Attack.',
  ),
  duties: rule(
    'R',
    'Duties',
    'A dog stands Alarm, Guard or Protect duty only if it has the skill of that name, and one duty at a time.',
  ),
  temperament: rule(
    'C',
    'Temperament',
    'The traits suggest a personality. A clever, aggressive dog with little loyalty may believe that it leads the pack.',
  ),
  'high-and-low': rule(
    'R',
    'High and low scores',
    `For temperament, ${HIGH_SCORE} or more is high and ${LOW_SCORE} or less is low.`,
  ),
  nerve: rule(
    'C',
    'Nerve',
    `Where a monster would check morale, or when asked to face fire or deep water, a dog must resist its instinct: a Loyalty check, ${UNTRAINED_PENALTY} harder without the Resist instinct skill (a figure that we have from two fan pages). In a fight the GM may check Aggressiveness instead. A dog that fails makes a plain Loyalty check to stay near its master, and otherwise bolts.`,
  ),
  'nerve-rulings': rule(
    'R',
    'Nerve without a master',
    ({ house }) =>
      `With neither master nor adopter there, a dog that fails the first roll bolts. ${house.nerveRoll === 'trait' ? 'A house rule can put morale in place of the first roll.' : `By house rule, the first roll is ${house.nerveRoll} at or under the role’s morale.`}`,
  ),
};
