import { type Effect } from '../model/effect';
import { bondsOf, keepCompany, removeClock } from '../bonds/bond';
import { JobQueue, type DogJob } from '../bonds/job-queue';
import { isStaffed } from '../bonds/jobs';
import { isAlive } from '../kennel/people';
import { withId } from '../kennel/relations';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Span } from '../model/journey';
import type { Person } from '../model/person';
import type { Role } from '../model/vocabulary';
import { train } from '../training/progress';
import { startLessons } from '../training/queue';
import { inOrder, type Happening } from './happenings';
import { heal } from './healing';
import { circumstancesOf, type Circumstances } from './spans';
import { ageAt } from '../kennel/age';
import { wildnessOf } from '../kennel/beasts';

/** A run of like days, and the list to which what happens in them is added. */
interface Stretch extends Circumstances {
  campaign: Campaign;
  first: number;
  days: number;
  happenings: Happening[];
}

/** What a dog becomes at the end of a day. */
type Change = { day: number } & ({ role: Role } | { stage: 'young' });
type RoleGains = Map<Dog, Change[]>;

export const isAiling = ({ wounds, effects }: Dog | Person): boolean => wounds > 0 || effects.length > 0;

export const isBusy = (dog: Dog): boolean =>
  dog.status === 'active' && (dog.lessons.length > 0 || dog.clocks.length > 0 || isAiling(dog));

function canBeWorked({ dog, job }: DogJob, { campaign, dayOf, together }: Stretch): boolean {
  const { pace } = dayOf(dog.id);
  if (pace === 'march' || !isStaffed(campaign, job) || !together(dog.id, job.workerId)) return false;
  return job.kind === 'owner' ? together(dog.id, job.personId) : job.kind === 'role' || pace !== 'travel';
}

/** Works the jobs, jumping from the end of one to the end of the next. The roles that they give are left to the caller. */
function workJobs(dogs: readonly Dog[], stretch: Stretch): RoleGains {
  const end = stretch.first + stretch.days;
  const gains: RoleGains = new Map();
  const queue = new JobQueue(dogs, (item) => canBeWorked(item, stretch));
  for (let first = stretch.first; first < end && !queue.isEmpty;) {
    const inHand = queue.inHand();
    const days = inHand.reduce(
      (least, { job }) => Math.min(least, Math.max(1, job.monthDays - job.daysSoFar)),
      end - first,
    );
    first += days;
    for (const item of inHand) {
      const { dog, job } = item;
      job.daysSoFar += days;
      if (job.daysSoFar < job.monthDays) continue;
      queue.remove(item);
      removeClock(dog, job);
      stretch.happenings.push({ kind: 'job', day: first - 1, dog, job });
      if (job.kind === 'owner') dog.ownerIds = withId(dog.ownerIds, job.personId, true);
      else if (job.kind === 'place') dog.placeIds = withId(dog.placeIds, job.placeId, true);
      else gains.set(dog, [...(gains.get(dog) ?? []), { role: job.role, day: first - 1 }]);
    }
  }
  return gains;
}

/** Wounds heal from the day after the last effect that stops them, and effects wear off. */
function mend(patient: Dog | Person, { dayOf, first, days, happenings }: Stretch, trained = 0): void {
  const { pace } = dayOf(patient.id);
  const daysOf = ({ unit, until }: Effect) => {
    if (unit === 'rest') return pace === 'rest' || pace === 'downtime' ? 1 : Infinity;
    return until === null ? Infinity : Math.max(1, until - first);
  };
  const sick = Math.min(
    days,
    Math.max(0, ...patient.effects.filter(({ noHealing }) => noHealing).map(daysOf)),
  );
  const day = sick < days ? heal(patient, pace, days - sick, Math.max(0, trained - sick)) : undefined;
  if (day !== undefined) happenings.push({ kind: 'healed', day: first + sick + day, patient });
  const ending = patient.effects.filter((effect) => daysOf(effect) <= days);
  for (const effect of ending)
    happenings.push({ kind: 'worn-off', day: first + daysOf(effect) - 1, patient, effect });
  if (ending.length) patient.effects = patient.effects.filter((effect) => !ending.includes(effect));
}

function live(dog: Dog, stretch: Stretch): void {
  const { campaign, first, days, happenings } = stretch;
  if (!days) return;
  const isPresent = (personId: number) => stretch.together(dog.id, personId);
  const { hours } = stretch.dayOf(dog.id);
  const trained = train(campaign, dog, { days, hours, isPresent }, (kind, day, lesson) => {
    happenings.push({ kind, day: first + day, dog, lesson });
    const hasEnded = kind === 'learned' || kind === 'failed';
    if (!hasEnded || !lesson.trainerId || (lesson.secret?.temper ?? Infinity) > wildnessOf(dog)) return;
    happenings.push({ kind: 'turned', day: first + day, dog, lesson });
    dog.turnedOnIds = [...(dog.turnedOnIds ?? []), lesson.trainerId];
  });
  for (const bond of bondsOf(dog)) {
    if (!isAlive(campaign, bond.personId) || !isPresent(bond.personId)) continue;
    keepCompany(campaign, dog, bond, days, (step, day) =>
      happenings.push({ kind: 'bond', day: first + day, dog, bond, step }),
    );
  }
  mend(dog, stretch, trained);
}

function withGrowing(dog: Dog, { campaign, first, days }: Stretch, changes: Change[]): Change[] {
  if (dog.stage !== 'pup') return changes;
  const day = Math.max(first, (dog.born ?? 0) + ageAt('young', dog, campaign.ruleset) - 1);
  return day < first + days
    ? [...changes, { day, stage: 'young' as const }].sort((a, b) => a.day - b.day)
    : changes;
}

/** Only jobs tie one dog to another. Once they are worked out, each dog lives the stretch alone. */
function passStretch(dogs: readonly Dog[], stretch: Stretch): void {
  const gains = workJobs(dogs, stretch);
  for (const dog of dogs) {
    let rest = stretch;
    // A new role may stand in for a prerequisite, and a pup grows into harder lessons, so those can start the day after.
    for (const { day, ...change } of withGrowing(dog, stretch, gains.get(dog) ?? [])) {
      const days = day + 1 - rest.first;
      live(dog, { ...rest, days });
      Object.assign(dog, change);
      for (const lesson of startLessons(stretch.campaign, dog))
        stretch.happenings.push({ kind: 'started', day: day + 1, dog, lesson });
      rest = { ...rest, first: day + 1, days: rest.days - days };
    }
    live(dog, rest);
  }
}

/**
 * Lets spans pass from today for some settled dogs and wounded people, who are changed in place, and returns what
 * happened in order. It rolls no die, and costs by what happens and not by how many days go by.
 */
export function passTime(
  campaign: Campaign,
  spans: readonly Span[],
  dogs: readonly Dog[],
  wounded: readonly Person[] = [],
): Happening[] {
  const happenings: Happening[] = [];
  let first = campaign.info.day;
  for (const span of spans) {
    const stretch = { ...circumstancesOf(span), campaign, first, days: span.days, happenings };
    passStretch(dogs.filter(isBusy), stretch);
    for (const person of wounded) mend(person, stretch);
    first += span.days;
  }
  for (const note of campaign.notes.values())
    if (note.day > campaign.info.day && note.day <= first)
      happenings.push({ kind: 'note', day: note.day, note });
  return inOrder(happenings);
}
