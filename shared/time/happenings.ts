import { effectPhrase } from '../kennel/lasting-effects';
import { type Effect } from '../model/effect';
import { playersIf, type Audience } from '../audience';
import { wasAdoption } from '../bonds/bond';
import { aimName } from '../bonds/jobs';
import type { Note } from '../model/calendar';
import type { Campaign } from '../model/campaign';
import type { Bond, BondGoal, Job } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Report } from '../model/journal';
import { ifKnown } from '../model/known';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import { jobWords } from '../kennel/breeds';
import { personName } from '../play/state';
import { skillLabel } from '../ruleset/find-skill';
import type { LessonNews } from '../training/progress';
import { count } from '../words';
import { lifeEventText, type LifeEvent } from './life';
import { groupedBy } from '../grouped';

/** Something that the passing of time brings about. */
export type Happening =
  | LifeEvent
  | ({ day: number } & (
      | { kind: LessonNews; dog: Dog; lesson: Lesson }
      | { kind: 'bond'; dog: Dog; bond: Bond; step: BondGoal }
      | { kind: 'job'; dog: Dog; job: Job }
      | { kind: 'healed'; patient: Dog | Person }
      | { kind: 'worn-off'; patient: Dog | Person; effect: Effect }
      | { kind: 'note'; note: Note }
      | { kind: 'turned'; dog: Dog; lesson: Lesson }
    ));

/** These come as a day begins, in this order. All else comes at its end. */
const atDawn: Happening['kind'][] = ['aged', 'started', 'birth', 'span', 'note'];

export const isAtDawn = ({ kind }: Happening): boolean => atDawn.includes(kind);

/** A number that rises through the days, and through each day's dawn to its end. */
function momentOf({ day, kind }: Happening): number {
  const place = atDawn.indexOf(kind);
  return day * (atDawn.length + 1) + (place < 0 ? atDawn.length : place);
}

/** A big kennel has far more happenings than moments, so only the moments are sorted. */
export function inOrder(happenings: Happening[]): Happening[] {
  let next = 0;
  for (const [, together] of [...groupedBy(happenings, momentOf)].sort(([a], [b]) => a - b))
    for (const happening of together) happenings[next++] = happening;
  return happenings;
}

export const needsDecision = (happening: Happening): boolean =>
  happening.kind === 'bond'
    ? happening.step === 'pack'
    : ['failed', 'stalled', 'note', 'birth', 'span', 'turned'].includes(happening.kind);

/** What the players have no way of seeing happen is for the GM alone. */
export function audienceOf(campaign: Campaign, happening: Happening): Audience {
  if (happening.kind === 'note') return playersIf(happening.note.public);
  if (happening.kind === 'span' || (happening.kind === 'worn-off' && happening.effect.unseen)) return 'gm';
  if ('patient' in happening) return ifKnown(campaign, happening.patient);
  return happening.kind === 'bond' && happening.step === 'pack' ? 'gm' : ifKnown(campaign, happening.dog);
}

type Words = Pick<Report, 'text' | 'aside' | 'rule'>;

function lessonReport(campaign: Campaign, news: LessonNews | 'turned', dog: Dog, lesson: Lesson): Words {
  const skill = skillLabel(lesson, campaign.ruleset);
  const trainer = personName(campaign, lesson.trainerId);
  const days = count(lesson.daysSoFar, 'day');
  switch (news) {
    case 'started':
      return { text: `${dog.name} starts to learn ${skill} from ${trainer}.`, rule: 'lessons-at-once' };
    case 'learned':
      return { text: `${dog.name} learns ${skill} after ${days}.`, rule: 'lesson-length' };
    case 'failed':
      // A second try takes as long as the first did.
      return {
        text: `${dog.name} has not learned ${skill}.`,
        aside: `It took ${days}.`,
        rule: 'acquired-skills',
      };
    case 'turned':
      return { text: `${dog.name} turns on ${trainer}.`, rule: 'turning' };
    case 'stalled':
      return { text: `${dog.name} cannot start on ${skill}.`, rule: 'prerequisites' };
  }
}

function bondReport(step: BondGoal, dog: Dog, bond: Bond, person: string): Words {
  if (step === 'friend') return { text: `${dog.name} takes ${person} for a friend.`, rule: 'growing-closer' };
  if (step === 'alpha')
    return {
      text: `${dog.name} accepts ${person} as its master and alpha.`,
      rule: wasAdoption(dog, bond) ? 'adoption' : 'adoption-rulings',
    };
  return { text: `${dog.name} is ready to take ${person} into its pack.`, rule: 'bond-clocks' };
}

const jobReport = (job: Job, dog: Dog, aim: string): Words =>
  job.kind === 'role'
    ? {
        text: `${dog.name} is now a ${jobWords({ role: job.role, beast: dog.beast })}.`,
        rule: 'gaining-a-role',
      }
    : { text: `${dog.name} is acclimated to ${aim}.`, rule: 'acclimation' };

/** A happening as the journal tells it. */
export function reportOf(campaign: Campaign, happening: Happening): Report {
  const { day } = happening;
  const audience = audienceOf(campaign, happening);
  if (happening.kind === 'note') return { day, text: `Note: ${happening.note.text}`, audience };
  if ('patient' in happening) {
    const { patient } = happening;
    const record = 'traits' in patient ? { dogId: patient.id } : {};
    const words: Words =
      happening.kind === 'healed'
        ? { text: `${patient.name} is fully healed.`, rule: 'healing' }
        : { text: `${patient.name} is no longer ${effectPhrase(happening.effect.name)}.`, rule: 'effects' };
    return { day, ...words, audience, ...record };
  }
  const { dog } = happening;
  if (happening.kind === 'aged' || happening.kind === 'birth' || happening.kind === 'span') {
    const rule = happening.kind === 'span' ? 'lifespan' : 'ages';
    return { day, text: `${dog.name} ${lifeEventText(happening)}.`, rule, audience, dogId: dog.id };
  }
  const { text, rule, aside } =
    happening.kind === 'bond'
      ? bondReport(happening.step, dog, happening.bond, personName(campaign, happening.bond.personId))
      : happening.kind === 'job'
        ? jobReport(happening.job, dog, aimName(campaign, happening.job))
        : lessonReport(campaign, happening.kind, dog, happening.lesson);
  const report: Report = { day, text, rule, audience, dogId: dog.id };
  if (aside) report.aside = aside;
  return report;
}
