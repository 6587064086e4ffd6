import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import { queuePlan, type Plan, type Wanted } from '../training/plan';
import { fundingOf, isAcquired } from '../training/queue';
import { canForesee, outlookOf, peekDice, rehearsalCopy, type Outlook } from './outlook';
import { settle } from './settle';

export interface DogPreview {
  /** A copy, as the plan would leave it today. */
  dog: Dog;
  added: Lesson[];
  leftOut: Wanted[];
  /** Those of the new lessons that would be acquired. */
  acquired: Lesson[];
  forfeited: number;
  slotsLeft: number;
  /** The last day of the last new lesson. Undefined if there is none, or if one would never end. */
  last: number | undefined;
}

export interface Preview {
  dogs: DogPreview[];
  outlook: Outlook;
  last: number | undefined;
}

function latest(days: (number | undefined)[]): number | undefined {
  const last = days.reduce<number>((most, day) => Math.max(most, day ?? Infinity), -Infinity);
  return Number.isFinite(last) ? last : undefined;
}

/**
 * What a plan would do. It reads the dice that the command will roll, so its dates are true if every check passes.
 * A campaign whose dice are withheld gets no lengths and no dates.
 */
export function previewPlan(campaign: Campaign, originals: readonly Dog[], plan: Plan): Preview {
  const dice = peekDice(campaign);
  const foresees = canForesee(campaign);
  let { nextId } = campaign.counters;
  const planned = originals.map((original) => {
    const dog = rehearsalCopy(original);
    const { added, leftOut } = queuePlan(dog, plan, campaign.ruleset, () => nextId++);
    const funding = fundingOf(dog, campaign.ruleset);
    const acquired = added.filter((lesson) => isAcquired(lesson, funding));
    const forfeited = acquired.length ? funding.left : 0;
    settle(dice, campaign, dog);
    for (const lesson of dog.lessons)
      lesson.secret = foresees && lesson.secret ? { ...lesson.secret, check: 1 } : null;
    return { dog, added, leftOut, acquired, forfeited, slotsLeft: funding.left - forfeited };
  });
  const outlook = outlookOf(
    campaign,
    planned.map(({ dog }) => dog),
  );
  const dogs = planned.map((each) => ({
    ...each,
    last: latest(each.added.map((lesson) => outlook.of(each.dog, lesson)?.last)),
  }));
  return { dogs, outlook, last: latest(dogs.filter(({ added }) => added.length).map(({ last }) => last)) };
}
