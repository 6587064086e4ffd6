import { rangeIds } from '../model/figure-vocabulary';
import { listed, signed } from '../words';
import {
  classTable,
  effectTable,
  experienceTable,
  meleeTable,
  monsterTable,
  moraleTable,
  saveTable,
} from './host-tables';
import { rule, type Chapter } from './rule';

export const hostRules: Chapter<'host'> = {
  'stat-block': rule(
    'R',
    'One stat block',
    'Foes, people and dogs all fight from the same figures: AC, hit dice or class and level, hp, THAC0, move, size, attacks, saves, morale and XP. An attack is melee or missile, may do damage, and may carry a special. A typed figure always beats one that is worked out. Whatever the app does not play is kept as text, and shown when the creature is chosen.',
  ),
  'class-figures': rule(
    'G',
    'Attack by class and level',
    ({ house }) =>
      `At levels 0 and 1 everyone has ${house.ascendingAc ? 'an attack of +0' : 'a THAC0 of 20'}. From there it improves in steps, at the pace of the class’s group.`,
    classTable,
  ),
  'monster-figures': rule(
    'G',
    'A monster’s attack and saves',
    'A monster attacks by its hit dice. A bonus of +3 or more counts as another die; in the 1st edition it takes +4. It saves as a warrior with a level for each hit die, and one more for each 4 bonus points or part of 4, so 2+2 saves at level 3.',
    monsterTable,
  ),
  'figure-rulings': rule(
    'R',
    'Where the tables are silent',
    'A creature of less than one hit die saves at level 0. Classes keep the same attack and saves in both editions, with the monk among the priests and the assassin among the rogues.',
  ),
  'saving-throws': rule(
    'G',
    'Saving throws',
    'Roll a d20 and add any modifiers. The save is made if the total reaches the figure for its kind.',
    saveTable,
  ),
  'who-saves': rule(
    'R',
    'Who rolls a save',
    'For a player’s character the app gives the figure, and the GM ticks passed or failed. The app or the table dice roll for everyone else. A save that a hit brings is rolled at once, but a player’s character’s waits in the queue, and a whole round halts there. With “App plays the party” the app rolls those too. Several creatures can save in one act, and those who pass take full damage, half or none.',
  ),
  effects: rule(
    'R',
    'Effects',
    'An effect lasts for rounds, for days or until it is removed, and the round in which it lands does not count. It may change attack rolls, damage, AC, saves, morale and move, hurt or heal each round, or set a condition. Two of the same name do not stack: the longer stays. One that is counted in days lasts on the calendar, and the others end with the fight. Someone who cannot act commands no dog, so a paralysed handler’s war dogs go loose. A modifier to morale also counts for a dog’s nerve.',
  ),
  'spell-effects': rule(
    'G',
    'Spells and conditions',
    'These effects come from the host game. A length given by the level is for each level of whoever caused it.',
    effectTable('G'),
  ),
  'effect-rulings': rule(
    'R',
    'Further effects',
    'These effects are ours, or the GM’s own. A creature that changes side takes no orders from its old commander. When magic sleep counts hit dice, a creature of less than one die counts as half, and bonuses are ignored. None of this applies to ordinary sleep.',
    effectTable('R'),
  ),
  helpless: rule('G', 'Helpless', 'A melee attack on a helpless creature hits with no roll.'),
  'special-attacks': rule(
    'R',
    'Special attacks',
    'A hit may call for a save, and a failure brings an effect, more damage or death. The words paralysis, poison, disease, petrification and web in a pasted stat block set one up for the GM to edit. Poison never kills unasked: the GM says that the victim dies, or types the damage. A creature is untouched by the effects that its stat block lists as immunities. Any other special is kept as text, and shown on each hit.',
  ),
  morale: rule(
    'G',
    'Morale',
    'Foes and hirelings check as a band, with one roll, and hold if 2d10 comes to no more than their morale. They check when a quarter of them are lost, when half are, and when their leader falls. A lone creature counts its hit points instead. Only the greater of the two losses counts.',
    moraleTable,
  ),
  'morale-rulings': rule(
    'R',
    'Bands, leaders and broken morale',
    ({ morale }) =>
      `Those who are given no morale have ${morale.ordinary}, and some creatures never check. Morale on 2d6 halves the modifiers, and morale in per cent takes five times them. The GM marks a leader, who leads every band on that side that has none of its own. A side’s hirelings are one band, with the lowest of their morales. A band has lost those who are down, have fled or have surrendered, and sides are compared by those standing. A band that fails does not attack until the GM has it flee, surrender or fight on.`,
  ),
  missiles: rule(
    'G',
    'Missiles',
    ({ missiles }) =>
      `A missile attack works from out of reach. The roll to hit is at ${listed(rangeIds.map((range) => `${signed(missiles.range[range])} for ${range} range`))}.`,
  ),
  'shot-into-melee': rule(
    'G',
    'A shot into a melee',
    'The victim is picked at random from those in the melee, and a bigger creature is the likelier. Only then is the attack rolled.',
    meleeTable,
  ),
  shooting: rule(
    'R',
    'Who shoots, and at whom',
    'A creature shoots when it or its target is out of reach, or when it has no other attack, and it picks its target anew each round. A band spreads its shots, and prefers targets that are not in a melee. A melee is the target and everyone who is fighting it hand to hand. The chance that a dog is hit is shown before the shot.',
  ),
  'deaths-door': rule(
    'G',
    'Death’s door',
    ({ house }) =>
      `This optional rule is ${house.deathsDoor ? 'on' : 'off'}. With it, the party’s people and dogs fall at 0 hp, lose 1 hp a round until someone spends a round binding their wounds, and die at -10. Any healing brings them to 1 hp and no more, and they cannot fight until they have had a day’s rest.`,
  ),
  experience: rule(
    'G',
    'Experience',
    'A defeated foe is worth XP by its hit dice, unless its stat block gives a figure.',
    experienceTable,
  ),
  'experience-rulings': rule(
    'R',
    'Which foes count',
    'Foes count if they fell, fled or surrendered, or are helpless when the fight ends. Someone with a class counts a hit die for each level. The shares go to the players’ characters.',
  ),
};
