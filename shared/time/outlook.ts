import { BLANK_DICE } from '../model/secrecy';
import { bondsOf, daysTogether, stepDays, stepsLeft } from '../bonds/bond';
import type { Roller } from '../dice/roller';
import { diceStream, type DiceStream } from '../dice/stream';
import { isAlive } from '../kennel/people';
import type { Campaign } from '../model/campaign';
import type { Bond, BondGoal } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';

import { passTime } from './pass-time';
import { settle } from './settle';
import { plainSpan } from './spans';

/** Longer than any queue of lessons and jobs. */
const HORIZON = 10_000_000;

/** A copy of all that time can change in a dog. */
export const rehearsalCopy = (dog: Dog): Dog => ({
  ...dog,
  skills: [...dog.skills],
  standing: { ...dog.standing },
  lessons: dog.lessons.map((lesson) => ({ ...lesson, secret: lesson.secret && { ...lesson.secret } })),
  clocks: dog.clocks.map((clock) => ({ ...clock })),
});

/** The dice that the campaign will roll next, without using them up. */
export function peekDice(campaign: Campaign): Roller {
  let stream: DiceStream | undefined;
  return { roll: (sides) => (stream ??= diceStream(campaign.counters.dice)).next(sides) };
}

/** When a lesson, a job or a bond will run. For the GM alone. */
export interface Prospect {
  /** Counted back from today, for one that is under way. */
  first: number;
  last: number;
  fails?: boolean;
  /** For a bond, the last day of each step to come. */
  steps?: { step: BondGoal; day: number }[];
}

export interface Outlook {
  /** Undefined for what will never end as things stand. */
  of(dog: Dog, lessonOrClock: { id: Id }): Prospect | undefined;
}

/** Supposes that the GM confirms the step to pack when it is proposed. */
function bondProspect({ info }: Campaign, dog: Dog, bond: Bond): Prospect {
  const first = info.day - daysTogether(dog, bond);
  let day = first - 1;
  const steps = stepsLeft(dog, bond).map((step) => {
    day += stepDays(step, bond.secret?.[step] ?? 0, bond);
    if (step !== 'pack') day = Math.max(day, info.day);
    return { step, day };
  });
  return { first, last: day, steps };
}

/** False for a campaign as the players know it, which has no dice and no lengths. */
export const canForesee = ({ counters }: Campaign): boolean => counters.dice !== BLANK_DICE;

/** How things will go from today with full days of training, and everyone present. */
export function outlookOf(campaign: Campaign, originals: readonly Dog[]): Outlook {
  if (!canForesee(campaign)) return { of: () => undefined };
  const dice = peekDice(campaign);
  const dogs = originals.map(rehearsalCopy);
  const prospects = new Map(dogs.map(({ id }) => [id, new Map<Id, Prospect>()]));
  for (const dog of dogs) {
    settle(dice, campaign, dog);
    for (const bond of bondsOf(dog))
      if (isAlive(campaign, bond.personId))
        prospects.get(dog.id)?.set(bond.id, bondProspect(campaign, dog, bond));
  }
  for (const happening of passTime(campaign, [plainSpan('downtime', HORIZON)], dogs)) {
    const { kind, day: last } = happening;
    if (kind !== 'job' && kind !== 'learned' && kind !== 'failed') continue;
    const item = 'job' in happening ? happening.job : happening.lesson;
    const first = last + 1 - item.daysSoFar;
    prospects.get(happening.dog.id)?.set(item.id, { first, last, fails: kind === 'failed' });
  }
  return { of: (dog, item) => prospects.get(dog.id)?.get(item.id) };
}
