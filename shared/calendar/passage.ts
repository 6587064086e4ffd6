import { bondsOf, keepCompany, removeClock } from '../bonds/bond';
import { isStaffed, jobQueue, jobsInHand, type DogJob } from '../bonds/jobs';
import { isAlive } from '../bonds/people';
import { withId } from '../kennel/relations';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Person } from '../model/person';
import { handledRoles, type Role } from '../model/vocabulary';
import { train } from '../training/progress';
import { startLessons } from '../training/queue';
import { inOrder, type Happening } from './happenings';
import { heal } from './healing';
import { conditionsOf, type Conditions, type Span } from './spans';

/** Those on whom time works, and who is told. The dogs are settled, and they and the people are changed in place. */
export interface Passage {
  dogs: Dog[];
  wounded: Person[];
  tell(happening: Happening): void;
  giveRole(dogs: Dog[], role: Role, day: number): void;
}

/** A run of days through which the conditions and the jobs in hand stay the same. */
interface Leg extends Conditions {
  first: number;
  days: number;
  happenings: Happening[];
}

export const isBusy = (dog: Dog): boolean =>
  dog.status === 'active' && (dog.lessons.length > 0 || dog.clocks.length > 0 || dog.wounds > 0);

function mend(patient: Dog | Person, leg: Leg, trained = 0): void {
  const day = heal(patient, leg.dayOf(patient.id).pace, leg.days, trained);
  if (day !== undefined) leg.happenings.push({ kind: 'healed', day: leg.first + day, patient });
}

/** Returns whether another such leg could bring the dog anything. */
function live(campaign: Campaign, dog: Dog, leg: Leg): boolean {
  const { first, days, happenings } = leg;
  const isPresent = (personId: number) => leg.together(dog.id, personId);
  const trained = train(
    campaign,
    dog,
    { days, hours: leg.dayOf(dog.id).hours, isPresent },
    (kind, day, lesson) => happenings.push({ kind, day: first + day, dog, lesson }),
  );
  const bonds = bondsOf(dog).filter(({ personId }) => isAlive(campaign, personId) && isPresent(personId));
  for (const bond of bonds) {
    keepCompany(campaign, dog, bond, days, (step, day) =>
      happenings.push({ kind: 'bond', day: first + day, dog, bond, step }),
    );
  }
  mend(dog, leg, trained);
  return trained > 0 || bonds.length > 0 || dog.wounds > 0;
}

function canBeWorked(campaign: Campaign, { dog, job }: DogJob, { dayOf, together }: Conditions): boolean {
  const { pace } = dayOf(dog.id);
  if (pace === 'march' || !isStaffed(campaign, job) || !together(dog.id, job.workerId)) return false;
  return job.kind === 'owner' ? together(dog.id, job.personId) : job.kind === 'role' || pace !== 'travel';
}

function finishJob({ dog, job }: DogJob): void {
  removeClock(dog, job);
  if (job.kind === 'owner') dog.ownerIds = withId(dog.ownerIds, job.personId, true);
  if (job.kind === 'place') dog.placeIds = withId(dog.placeIds, job.placeId, true);
}

/** A new role may stand in for a prerequisite, so lessons can start the next day. Returns the dogs that gained one. */
function gainRoles(campaign: Campaign, passage: Passage, finished: DogJob[], day: number): Dog[] {
  return handledRoles.flatMap((role) => {
    const dogs = finished.filter(({ job }) => job.kind === 'role' && job.role === role).map(({ dog }) => dog);
    if (dogs.length) passage.giveRole(dogs, role, day);
    for (const dog of dogs)
      for (const lesson of startLessons(campaign, dog))
        passage.tell({ kind: 'started', day: day + 1, dog, lesson });
    return dogs;
  });
}

/** Only jobs tie one dog to another, so a span is cut into legs where a job ends, and each dog lives a leg alone. */
function passSpan(campaign: Campaign, passage: Passage, span: Span, start: number): void {
  const { monthDays } = campaign.ruleset.house;
  const conditions = conditionsOf(span);
  const end = start + span.days;
  let dogs = passage.dogs.filter(isBusy);
  let queue = jobQueue(dogs).filter((item) => canBeWorked(campaign, item, conditions));
  for (let first = start; first < end;) {
    const inHand = jobsInHand(queue);
    const days = inHand.reduce(
      (least, { job }) => Math.min(least, Math.max(1, monthDays - job.daysSoFar)),
      end - first,
    );
    const last = first + days - 1;
    const leg: Leg = { ...conditions, first, days, happenings: [] };
    dogs = dogs.filter((dog) => live(campaign, dog, leg));
    for (const person of passage.wounded) mend(person, leg);
    for (const note of campaign.notes.values())
      if (note.day > first && note.day <= last + 1)
        leg.happenings.push({ kind: 'note', day: note.day, note });

    for (const { job } of inHand) job.daysSoFar += days;
    const finished = new Set(inHand.filter(({ job }) => job.daysSoFar >= monthDays));
    for (const item of finished) {
      finishJob(item);
      leg.happenings.push({ kind: 'job', day: last, ...item });
    }
    queue = queue.filter((item) => !finished.has(item));
    for (const happening of inOrder(leg.happenings)) passage.tell(happening);
    const woken = gainRoles(campaign, passage, [...finished], last);
    if (woken.length) dogs = [...new Set([...dogs, ...woken])].sort((a, b) => a.id - b.id);
    first += days;
  }
}

/** Lets spans pass from today, at a cost that follows what happens and not how many days go by. */
export function passTime(campaign: Campaign, passage: Passage, spans: readonly Span[]): void {
  let start = campaign.info.day;
  for (const span of spans) {
    passSpan(campaign, passage, span, start);
    start += span.days;
  }
}
