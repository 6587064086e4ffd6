import { faces } from '../dice/notation';
import { mannerIds, reactionIds } from '../model/vocabulary';
import { capitalised, faceRange } from '../words';
import { rule, type Chapter } from './rule';

export const bondRules: Chapter<'bonds'> = {
  acclimation: rule(
    'H',
    'Acclimation',
    'A handler needs a month to accustom dogs to a new owner, and as long again for each new place.',
  ),
  'acclimation-rulings': rule(
    'R',
    'Scheduling acclimation',
    'A worker takes one team to one person or place at a time, up to the limit; the rest wait their turn. An animal trainer may do it with the role’s base number of dogs, or one dog that has no role. The worker, the dogs and the new owner must be together. Work on an owner goes on during travel, work on a place does not, and a forced march pauses both. A dog may have many owners, and never forgets one.',
  ),
  'role-training': rule(
    'H',
    'Work that must be taught',
    'Part of a dog’s job can be learned only from a skilled trainer or handler.',
  ),
  'gaining-a-role': rule(
    'R',
    'Gaining a role',
    'In play, a handler of the role or an animal trainer needs a month to give a dog a new one. It takes its turn with that person’s acclimations, and goes on during travel.',
  ),
  'first-meeting': rule(
    'C',
    'First meeting',
    'A dog that meets someone rolls its reaction. A friendly result makes a friend, and any other leaves a stranger. To a dog on Alarm, Guard or Protect duty, every newcomer is a stranger without a roll.',
  ),
  reaction: rule(
    'G',
    'Reaction',
    'Roll 2d10, take off any bonus, and read the row for the newcomer’s manner.',
    ({ reactions }) => [
      ['Newcomer is', ...reactionIds.map(capitalised)],
      ...mannerIds.map((manner) => [
        capitalised(manner),
        ...reactionIds.map((wanted) => {
          const steps = reactions[manner];
          const runs = steps.flatMap(({ upTo, reaction }, index) =>
            reaction === wanted ? faceRange(faces((steps[index - 1]?.upTo ?? 1) + 1, upTo)) : [],
          );
          return runs.join(', ');
        }),
      ]),
    ],
  ),
  'growing-closer': rule(
    'C',
    'Growing closer',
    'A stranger becomes a friend in 1-3 weeks. A friend who is close to the dog every day joins its pack after 4-6 weeks more.',
  ),
  'bond-clocks': rule(
    'R',
    'Bond clocks',
    'A dog rolls its reaction to a person once, and remembers. Each range of weeks or months is a secret d3, and only days spent together count. The app proposes the step to pack and the GM confirms it; days that pass before then still count towards an adoption. If the GM says not yet, the step begins again.',
  ),
  adoption: rule(
    'C',
    'The master dies',
    'A member of the pack may adopt the dog, and is its alpha after 4-6 months.',
  ),
  'adoption-rulings': rule(
    'R',
    'Sales, gifts and the raised',
    'An adopter from outside the pack must first work a way into it. A buyer, or someone given the dog, is its master at once and becomes its alpha as an adopter does. Acclimation is a separate clock. A master who is raised before the adoption ends has the dog back; after that, the GM decides.',
  ),
};
