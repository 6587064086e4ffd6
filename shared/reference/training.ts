import type { Ruleset } from '../model/ruleset';
import { complexityIds } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';
import { findSkill } from '../ruleset/find-skill';
import { DAILY_HEALING, RESTING_HEALING } from '../time/healing';
import { FULL_DAY_HOURS, SHORTEST_LESSON, TRAINER_HOURS } from '../training/duration';
import { FULL_LOAD } from '../training/queue';
import { capitalised, count, listed } from '../words';
import { rule, type Chapter } from './rule';

const atOnce = ({ complexities }: Ruleset) =>
  complexityIds
    .map((id) => `${Math.floor(FULL_LOAD / complexities[id].load)} ${capitalised(id)}`)
    .join(', or ');

export const trainingRules: Chapter<'training'> = {
  'initial-skills': rule(
    'C',
    'Initial skills',
    'A skill that is paid for with slots is an initial skill, and anybody may teach it.',
  ),
  'slot-rulings': rule(
    'R',
    'Spending slots',
    'A skill that a dog is born with is free, and counts as a prerequisite. A lesson holds its slots from the day it starts, and gives them back if it is dropped. Queued lessons are promised the free slots in their order. Slots too few for the next skill may be forfeited, which opens acquired skills.',
  ),
  'acquired-skills': rule(
    'C',
    'Acquired skills',
    'A dog whose slots are spent can still acquire skills, but only from someone with animal training (dogs), who must pass a proficiency check for each.',
  ),
  'proficiency-check': rule(
    'G',
    'Proficiency check',
    'A d20 passes if it is no more than the trainer’s Wisdom. A 20 always fails.',
  ),
  'secret-check': rule(
    'R',
    'The secret check',
    'The d20 is rolled in secret when a lesson is planned, and read on its last day against whoever is then the trainer. Trying again takes the whole time again, with the same base time and a new d20. A dog may acquire any number of skills.',
  ),
  'lesson-length': rule(
    'C',
    'How long a lesson takes',
    `Multiply the base time by the dog’s Intelligence multiple, by 1/2 for animal training (initial skills only), by 3/4 for animal lore and by 3/4 for animal handling. Round up only at the end. No lesson is shorter than ${SHORTEST_LESSON} days. The GM alone knows the result: the trainer learns it when the dog performs.`,
  ),
  'daily-training': rule(
    'C',
    'A day of training',
    'Two or three hours make a full day of training. With less the lesson takes longer, and more is wasted. A dog can be trained on the road, though not on a forced march.',
  ),
  'training-days': rule(
    'R',
    'Hours and missed days',
    `${FULL_DAY_HOURS} hours earn a whole day, and fewer earn their share of one. A missed day only pauses a lesson. Each dog takes its own hours, however many lessons it has, and more than ${TRAINER_HOURS} hours a day is too much for one trainer.`,
  ),
  'lessons-at-once': rule(
    'C',
    'Lessons at once',
    (ruleset) =>
      `${atOnce(ruleset) === atOnce(defaultRuleset) ? 'A' : 'By house rule a'} dog can study ${atOnce(ruleset)} at a time.`,
  ),
  load: rule(
    'R',
    'The load',
    `A dog carries ${FULL_LOAD} points of lessons. A queued lesson starts on the first day that it fits and its prerequisites are known.`,
    ({ complexities }) => [
      ['Complexity', 'Load', 'Base time'],
      ...complexityIds.map((id) => {
        const { load, baseTime, unit } = complexities[id];
        return [capitalised(id), load, `${baseTime} ${unit}`];
      }),
    ],
  ),
  prerequisites: rule(
    'C',
    'Prerequisites',
    'Some skills build on others, which the dog must have learned before it begins.',
  ),
  'lesson-changes': rule(
    'R',
    'A change in mid-lesson',
    'When the trainer or the dog’s Intelligence changes, the share already done stands, and what is left goes at the new rate. A lesson whose trainer has died waits for another.',
  ),
  'skill-figures': rule(
    'R',
    'The skill list',
    'We did not have the article’s own list. A skill marked * is known to be in it, though the names Heel, Stay and Silence are guesses. Every cost, complexity, time, prerequisite and check is ours, and can be edited. The base time is rolled once, in secret.',
    (ruleset) => [
      ['Skill', 'Slots', 'Complexity', 'Needs', 'Check', 'Repeats', 'In play'],
      ...ruleset.skills.map(({ name, inArticle, slots, complexity, needs, check, repeatable, effect }) => [
        inArticle ? `${name}*` : name,
        slots,
        capitalised(complexity),
        listed(needs.map((need) => findSkill(ruleset, need)?.name ?? need)),
        capitalised(check ?? ''),
        repeatable ? 'Yes' : '',
        effect,
      ]),
    ],
  ),
  'passing-time': rule(
    'R',
    'Passing time',
    ({ house }) =>
      `For the rules a week is ${count(house.weekDays, 'day')} and a month ${house.monthDays}, whatever the calendar says. The day on which work begins is its first, and it ends on the evening of its last. Those who stay behind are with one another, and have downtime while the party travels. Someone who is alone neither teaches nor learns, and no clock counts for them.`,
  ),
  healing: rule(
    'G',
    'Healing',
    `Wounds mend by ${DAILY_HEALING} hp a day, or by ${RESTING_HEALING} hp with a whole day’s rest.`,
  ),
  'healing-rulings': rule(
    'R',
    'Healing and work',
    'Nothing heals on a forced march. A dog that has a lesson has not had a whole day’s rest. People heal as dogs do.',
  ),
};
