import { sizeIds, sizeNames } from '../model/figure-vocabulary';
import { YEAR_DAYS } from '../model/vocabulary';
import { count, listed } from '../words';
import { rule, type Chapter } from './rule';

export const lifeRules: Chapter<'life'> = {
  ages: rule(
    'R',
    'Age',
    `A dog with no birthday does not age. A new dog is an adult, unless the GM says otherwise. A dog’s year is ${YEAR_DAYS} days in any calendar.`,
    ({ life }) => [
      ['Stage', 'From', 'Effect'],
      ['Pup', 'birth', 'Half hp, a bite of 1, Basic lessons only, and no orders to attack'],
      ['Young', count(life.youngMonths, 'month'), `Nerve ${life.youngNerve} harder`],
      ['Adult', count(life.adultMonths, 'month'), '–'],
      [
        'Old',
        `${count(life.oldYears, 'year')}, or ${life.warOldYears} for the war type`,
        `Move ${life.oldMove} less, and Strength checks ${life.oldStrength} harder`,
      ],
    ],
  ),
  lifespan: rule(
    'R',
    'Lifespan',
    ({ life }) =>
      `A dog’s lifespan is a secret ${life.span} years past the start of old age. Its end is a decision for the GM, and never kills the dog by itself. A dog that is spared is asked about again a year on.`,
  ),
  litters: rule(
    'R',
    'Litters',
    ({ life }) =>
      `A mating gives ${life.litter} pups after ${count(life.gestationDays, 'day')}. Pups have no role, and know their dam’s master as alpha. There is a warning for a pup, an old dam, a second litter within a year, and for kin as close as first cousins.`,
  ),
  'pup-traits': rule(
    'R',
    'A pup’s traits and breed',
    'For each trait a d6 picks the dam’s roll (1-2), the sire’s (3-4) or a fresh d10. The pup’s type then adds its bonus. Parents of one breed give that breed, and two breeds of one type give crossbreeds of that type, which are priced as purebreds. Any others give mongrels.',
  ),
  keep: rule(
    'R',
    'Feed and wages',
    ({ keep }) =>
      `A month’s feed goes by size: ${listed(sizeIds.map((size) => `${sizeNames[size]} ${keep.feed[size]} gp`))}. A pup eats half as much. A hired handler costs ${keep.wages} gp a month, which the master of the dogs pays. The digest gives the bill, and the app keeps no purse.`,
  ),
  beasts: rule(
    'R',
    'Stranger beasts',
    'A beast takes its base statistics from a foe in place of its role’s, and is otherwise a dog. Its traits add damage only to its heaviest attack. Its wildness is 1 for a wolf, wild dog, hawk or jackal, 2 for a bear, boar, hyena, worg or mountain lion, and 3 for a monster. Its Loyalty is lower by its wildness, and it counts as 1 + wildness dogs against a handler’s limit. It has no litters, and does not age.',
  ),
  'beast-training': rule(
    'R',
    'Training a beast',
    'Lessons, acclimation and a new role take 1 + wildness times as long, and only an animal trainer can give them.',
  ),
  turning: rule(
    'R',
    'Turning on the trainer',
    'As each lesson ends, a d6 at or under a beast’s wildness means that it has turned on its trainer. It makes its heaviest attack once, unless the GM waives it. The blow takes the trainer no lower than 0 hp.',
  ),
};
