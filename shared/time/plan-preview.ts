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

/** So many dogs take about a frame. */
const DOGS_IN_A_PART = 200;

/**
 * What a plan would do, for a few dogs at a time. It reads the dice that the command will roll, so its dates are true
 * if every check passes. A campaign whose dice are withheld gets no lengths and no dates.
 */
export function* previewParts(campaign: Campaign, originals: readonly Dog[], plan: Plan): Generator<Preview> {
  const dice = peekDice(campaign);
  const foresees = canForesee(campaign);
  let { nextId } = campaign.counters;
  function planFor(original: Dog): DogPreview {
    const dog = rehearsalCopy(original);
    const { added, leftOut } = queuePlan(dog, plan, campaign.ruleset, () => nextId++);
    const funding = fundingOf(dog, campaign.ruleset);
    const acquired = added.filter((lesson) => isAcquired(lesson, funding));
    const forfeited = acquired.length ? funding.left : 0;
    settle(dice, campaign, dog);
    for (const lesson of dog.lessons)
      if (foresees && lesson.secret) lesson.secret.check = 1;
      else lesson.secret = null;
    return { dog, added, leftOut, acquired, forfeited, slotsLeft: funding.left - forfeited, last: undefined };
  }
  // A lesson may wait for a new role, and that for the worker to finish with other dogs.
  const areTied = originals.some((dog) => dog.clocks.some(({ kind }) => kind === 'role'));
  const size = areTied ? originals.length : DOGS_IN_A_PART;
  for (let first = 0; first < originals.length; first += size) {
    const dogs = originals.slice(first, first + size).map(planFor);
    const outlook = outlookOf(
      campaign,
      dogs.map(({ dog }) => dog),
    );
    for (const each of dogs)
      each.last = latest(each.added.map((lesson) => outlook.of(each.dog, lesson)?.last));
    yield previewOf(dogs, outlook);
  }
}

const previewOf = (dogs: DogPreview[], outlook: Outlook): Preview => ({
  dogs,
  outlook,
  last: latest(dogs.filter(({ added }) => added.length).map(({ last }) => last)),
});

export const joinedPreview = (parts: readonly Preview[]): Preview =>
  previewOf(
    parts.flatMap(({ dogs }) => dogs),
    { of: (dog, item) => parts.map(({ outlook }) => outlook.of(dog, item)).find(Boolean) },
  );

export const previewPlan = (campaign: Campaign, dogs: readonly Dog[], plan: Plan): Preview =>
  joinedPreview([...previewParts(campaign, dogs, plan)]);
