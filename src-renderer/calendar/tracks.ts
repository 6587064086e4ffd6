import { daysTogether, stepsLeft } from '@houndmaster/rules/bonds/bond';
import { aimName, isAchieved, isStaffed, jobsOf } from '@houndmaster/rules/bonds/jobs';
import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
import { isAlive } from '@houndmaster/rules/kennel/people';
import { standingOf } from '@houndmaster/rules/kennel/relations';
import type { Bond, Clock, Job } from '@houndmaster/rules/model/clock';
import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Lesson } from '@houndmaster/rules/model/lesson';
import { personName } from '@houndmaster/rules/play/state';
import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
import { outlookOf, type Outlook, type Prospect } from '@houndmaster/rules/time/outlook';
import { holdupOf } from '@houndmaster/rules/training/hindrances';
import { progressText, soFar } from '@houndmaster/rules/training/progress-text';
import { fundingOf, type Funding } from '@houndmaster/rules/training/queue';
import { campaign } from '../app/state.svelte';

/** A lesson, a job or a bond, as the screens list it. Only `prospect` is secret. */
export interface Track {
  dog: Dog;
  id: Id;
  kind: 'lesson' | 'job' | 'bond';
  title: string;
  status: string;
  /** Words that a search should find, though the status may leave them out. */
  keywords?: string;
  prospect?: Prospect;
}

type Words = Pick<Track, 'kind' | 'title' | 'status' | 'keywords'>;

const busyDogs = (): Dog[] => activeDogs(campaign).filter((dog) => dog.lessons.length || dog.clocks.length);

export function outlookFor(dogs: Dog[]): Outlook {
  // A job may be waiting for its worker to finish with other dogs.
  const hasJob = (dog: Dog) => jobsOf(dog).length > 0;
  const asked = new Set(dogs);
  const others = dogs.some(hasJob) ? busyDogs().filter((dog) => hasJob(dog) && !asked.has(dog)) : [];
  const inPlay = dogs.filter(({ status }) => status === 'active');
  return outlookOf(campaign, [...inPlay, ...others.map((dog) => ({ ...dog, lessons: [] }))]);
}

function lessonWords(dog: Dog, lesson: Lesson, funding: Funding): Words {
  const holdup = holdupOf(campaign, dog, lesson, funding);
  const trainer = personName(campaign, lesson.trainerId);
  const status = holdup?.text.replace(/^is /, '') ?? `${progressText(lesson)}, with ${trainer}`;
  return {
    kind: 'lesson',
    title: skillLabel(lesson, campaign.ruleset),
    status,
    keywords: `${lesson.state} ${trainer}`,
  };
}

function jobWords(dog: Dog, job: Job): Words | undefined {
  const aim = aimName(campaign, job);
  if (!aim || isAchieved(dog, job)) return undefined;
  const worker = personName(campaign, job.workerId);
  const work = isStaffed(campaign, job) ? `with ${worker}` : 'paused';
  const title = job.kind === 'role' ? `Training as a ${aim}` : `Acclimation to ${aim}`;
  return { kind: 'job', title, status: `${soFar(job.daysSoFar)}, ${work}`, keywords: worker };
}

function bondWords(dog: Dog, bond: Bond): Words | undefined {
  const name = personName(campaign, bond.personId);
  if (!name || !stepsLeft(dog, bond).length) return undefined;
  const paused = isAlive(campaign, bond.personId) ? '' : ', paused';
  return {
    kind: 'bond',
    title: `${bond.goal === 'alpha' && dog.masterId !== bond.personId ? 'Adoption by' : 'Bond with'} ${name}`,
    status: `${standingOf(dog, bond.personId)}, ${soFar(daysTogether(dog, bond))}${paused}`,
  };
}

function clockWords(dog: Dog, clock: Clock): Words | undefined {
  if (clock.kind === 'late-master') return undefined;
  return clock.kind === 'bond' ? bondWords(dog, clock) : jobWords(dog, clock);
}

/** In the order in which the GM made them, which owes nothing to a secret. */
export function tracksOf(dog: Dog, outlook: Outlook): Track[] {
  const funding = fundingOf(dog, campaign.ruleset);
  return [...dog.lessons, ...dog.clocks].flatMap((item) => {
    const words = 'skillId' in item ? lessonWords(dog, item, funding) : clockWords(dog, item);
    return words ? [{ dog, id: item.id, ...words, prospect: outlook.of(dog, item) }] : [];
  });
}

export function allTracks(): Track[] {
  const dogs = busyDogs();
  const outlook = outlookFor(dogs);
  return dogs.flatMap((dog) => tracksOf(dog, outlook));
}
