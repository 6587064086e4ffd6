import { forecast, peekDice, rehearsalCopy, type Outlook } from '../calendar/forecast';
import { settle } from '../calendar/settle';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import { queuePlan, type Plan, type Wanted } from './plan';
import { fundingOf, isAcquired, type Funding } from './queue';

export interface DogPreview {
  /** A copy, as the plan would leave it today. */
  dog: Dog;
  added: Lesson[];
  leftOut: Wanted[];
  /** Those of the new lessons that would be acquired. */
  acquired: Lesson[];
  funding: Funding;
}

export interface Preview {
  dogs: DogPreview[];
  outlook: Outlook;
  /** The last day of the last new lesson. Undefined if there is none, or if one would never end. */
  last: number | undefined;
}

/** What a plan would do. It reads the dice that the command will roll, so its dates are the true ones if every check passes. */
export function previewPlan(campaign: Campaign, originals: readonly Dog[], plan: Plan): Preview {
  const dice = peekDice(campaign);
  let { nextId } = campaign.counters;
  const dogs = originals.map((original): DogPreview => {
    const dog = rehearsalCopy(original);
    const { added, leftOut } = queuePlan(dog, plan, campaign.ruleset, () => nextId++);
    const funding = fundingOf(dog, campaign.ruleset);
    const acquired = added.filter((lesson) => isAcquired(lesson, funding));
    settle(dice, campaign, dog);
    for (const { secret } of dog.lessons) if (secret) secret.check = 1;
    return { dog, added, leftOut, acquired, funding };
  });
  const outlook = forecast(
    campaign,
    dogs.map(({ dog }) => dog),
  );
  const ends = dogs.flatMap(({ dog, added }) =>
    added.map((lesson) => outlook.of(dog, lesson)?.last ?? Infinity),
  );
  const last = ends.reduce((latest, end) => Math.max(latest, end), -Infinity);
  return { dogs, outlook, last: Number.isFinite(last) ? last : undefined };
}
