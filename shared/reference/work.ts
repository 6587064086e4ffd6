import { harderText } from '../kennel/checks';
import type { Ruleset } from '../model/ruleset';
import { groundIds, groundNames, snowIds, snowNames } from '../model/work-vocabulary';
import { capitalised, count, listed, signed } from '../words';
import { rule, type Chapter } from './rule';

function trailTable({ trail }: Ruleset) {
  const rows: [string, number][] = [
    ['A bloodhound', trail.bloodhound],
    ['A hunting dog on its game', trail.onGame],
    [`Each other tracker in its team, up to ${trail.mostOtherTrackers}`, trail.otherTracker],
    ['No Tracking skill', trail.untrained],
    ['Led by an owner, not a handler', trail.owner],
    ['Led by neither', trail.unled],
    ['Something of the quarry’s to smell', trail.scent],
    ['The quarry bleeds, or is four or more', trail.strong],
    ['The quarry hides its scent', trail.hidesScent],
    [`Each full ${count(trail.ageHours, 'hour')} of the trail’s age, at the start`, trail.age],
    [`Each hour of rain or snow since, up to ${trail.mostRainHours}`, trail.rain],
    ...groundIds.map((ground): [string, number] => [capitalised(groundNames[ground]), trail.ground[ground]]),
  ];
  return [['For', 'Add to the d12'], ...rows.map(([what, amount]) => [what, amount ? signed(amount) : '–'])];
}

const quarryTable = ({ hunt }: Ruleset) => [
  ['Quarry', 'Move', 'At bay as', 'Days of food'],
  ...hunt.quarries.map(({ name, move, sprints, water, atBay, food }) => [
    `${capitalised(name)}${water ? ', in water' : ''}`,
    `${move ?? 'flies'}${sprints ? ', sprints' : ''}`,
    atBay || '–',
    food,
  ]),
];

export const workRules: Chapter<'work'> = {
  trail: rule(
    'R',
    'A trail',
    ({ trail }) =>
      `A trail is a list of legs, each an hour unless the GM says. The lead dog makes an Intelligence check for each leg. After a failure it casts about for ${count(trail.castHours, 'hour')} and checks again, ${harderText(trail.castHarder)} each time. It loses the trail after ${count(trail.tries, 'failure')} on one leg.`,
  ),
  'trail-modifiers': rule(
    'R',
    'Following a scent',
    'A plus makes the check harder. Darkness makes no difference.',
    trailTable,
  ),
  'false-trail': rule(
    'R',
    'A false trail',
    ({ trail }) =>
      `A 12 on the die is a failure and a false trail, which costs ${trail.falseTrail} more hours. The players are not told.`,
  ),
  'trail-end': rule(
    'R',
    'From work to a fight',
    'The GM may say after how many hours a trail’s quarry is safe. If it is found in time, the party may surprise it only if the lead dog and every other tracker knows Silence. After a chase or a hunt nobody is surprised, and those who did not run start out of reach.',
  ),
  chase: rule(
    'R',
    'A chase',
    ({ chase }) =>
      `Each round a side covers ${count(chase.yardsPerMove, 'yard')} for each point of its slowest move. The chase ends in a catch at no gap, and in an escape at ${count(chase.escapeGap, 'yard')} or after ${count(chase.rounds, 'round')}. A sprinter’s move drops by ${chase.sprintDrop} each round after round ${chase.sprintRounds}, to no less than ${chase.sprintLeast}.`,
  ),
  pushing: rule(
    'R',
    'Pushing',
    ({ chase }) =>
      `A side may push for ${chase.push} of its speed, if its weakest dog passes a Strength check, ${harderText(chase.pushHarder)} for each round already pushed. On a failure it goes at ${chase.blown} of its speed that round, and cannot push again. A side with no dogs makes every check against ${chase.noDogs}.`,
  ),
  hazards: rule(
    'R',
    'Hazards',
    ({ chase }) =>
      `Thin ice, a hedge or a sharp turn asks an Intelligence check of the lead dog, ${harderText(chase.noHandler)} if it has no handler in the scene. A failure loses the round.`,
  ),
  hunt: rule(
    'R',
    'A hunt',
    ({ hunt }) =>
      `The lead dog makes a trail check every ${count(hunt.hoursPerCheck, 'hour')}, at most ${hunt.checksPerDay} a day. It is ${harderText(hunt.plentiful)} where game is plentiful, and ${harderText(hunt.scarce)} where it is scarce. The dogs are then sent in by their order dice, with no crowd, and those that obey chase the quarry from ${hunt.startDice} × ${count(hunt.startYards, 'yard')}. A bird is flushed for one shot instead, and the GM says whether it falls.`,
  ),
  quarries: rule(
    'R',
    'The quarry',
    'Small game is caught, and other game turns at bay and fights. A dog brings small game back whole if it knows Retrieve or passes a Loyalty check. It enters water only with Water skills or a passed nerve check. After small game, or game that gets away, the hunt goes on with the checks that are left.',
    quarryTable,
  ),
  'sled-pull': rule(
    'R',
    'A sled and its load',
    ({ sled }) =>
      `A dog pulls ${sled.pull} lb, plus ${sled.pullPerStrength} for each point of Strength. It pulls ${sled.untrained} of that without the sled role or Haul, and ${sled.spent} as much again when it is spent. The load counts the sled at ${sled.weight} lb, each rider at ${sled.rider} lb, and the cargo. With a heavier load than these, the team cannot move.`,
    ({ sled }) => [
      ['Load, times the pull', 'Share of full speed'],
      ...sled.loads.map(({ upTo, speed }) => [`Up to ${upTo}`, speed]),
    ],
  ),
  'sled-figures': rule(
    'G',
    'A day’s travel',
    ({ sled }) =>
      `A day covers ${sled.day} miles for each point of the slowest move, or ${sled.forcedDay} on a forced march.`,
  ),
  'sled-day': rule(
    'R',
    'Snow and food',
    ({ sled }) =>
      `The share of full speed is ${listed(snowIds.map((snow) => `${sled.snow[snow]} on ${snowNames[snow]}`))}. Multiply exactly, and round down once. A dog eats ${count(sled.rations, 'ration')} a day, and a person one, whether riding or on foot. Each day of a journey passes on the calendar.`,
  ),
  'forced-sledding': rule(
    'R',
    'Forcing the pace',
    ({ sled }) =>
      `After a forced day each dog makes a Strength check, ${harderText(sled.forcedHarder)} for each forced day before it in a row. One that fails is spent until it has had a day of full rest or downtime. A last day that an ordinary pace would finish is not forced.`,
  ),
};
