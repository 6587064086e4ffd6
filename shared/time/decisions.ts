import { bondsOf, isProposed } from '../bonds/bond';
import { jobsOf } from '../bonds/jobs';
import { isOrphan } from '../bonds/orphans';
import { activeDogs } from '../kennel/active-dogs';
import { isAlive } from '../kennel/people';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Lesson } from '../model/lesson';
import { holdupOf, type Holdup } from '../training/hindrances';
import { fundingOf } from '../training/queue';
import { endOfSpan } from '../kennel/age';

/**
 * A question about one person and some dogs: a proposal of pack, a dead master's dogs, a raised master's,
 * or lessons and jobs that the person can no longer do.
 */
export interface PersonDecision {
  kind: 'pack' | 'orphans' | 'raised' | 'untaught' | 'unworked';
  personId: Id;
  dogs: Dog[];
  /** The lessons or clocks concerned. */
  itemIds: Id[];
}

/** A lesson that has failed, or with a `holdup` one that cannot start. */
export interface LessonDecision {
  kind: 'lesson';
  dog: Dog;
  lesson: Lesson;
  holdup?: Holdup;
}

/** A dog whose span has ended, or a beast that has turned on a trainer. */
export type LifeDecision = { kind: 'span'; dog: Dog } | { kind: 'turned'; dog: Dog; personId: Id };

export type Decision = PersonDecision | LessonDecision | LifeDecision;

/** All that is waiting on the GM. */
export function decisions(campaign: Campaign): Decision[] {
  const byPerson = new Map<string, PersonDecision>();
  const byLesson: LessonDecision[] = [];
  const byLife: LifeDecision[] = [];
  for (const dog of activeDogs(campaign)) {
    const ask = (kind: PersonDecision['kind'], personId: Id | null, item?: { id: Id }) => {
      const key = `${kind} ${personId}`;
      const decision = byPerson.get(key) ?? { kind, personId: personId ?? 0, dogs: [], itemIds: [] };
      byPerson.set(key, decision);
      if (decision.dogs.at(-1) !== dog) decision.dogs.push(dog);
      if (item) decision.itemIds.push(item.id);
    };
    if (isOrphan(campaign, dog)) ask('orphans', dog.masterId);
    if ((endOfSpan(dog, campaign.ruleset) ?? Infinity) <= campaign.info.day)
      byLife.push({ kind: 'span', dog });
    for (const personId of new Set(dog.turnedOnIds)) byLife.push({ kind: 'turned', dog, personId });
    if (!dog.lessons.length && !dog.clocks.length) continue;

    for (const bond of bondsOf(dog))
      if (isAlive(campaign, bond.personId) && isProposed(dog, bond)) ask('pack', bond.personId);
    for (const job of jobsOf(dog)) if (!isAlive(campaign, job.workerId)) ask('unworked', job.workerId, job);
    for (const clock of dog.clocks) {
      if (
        clock.kind === 'late-master' &&
        clock.personId !== dog.masterId &&
        isAlive(campaign, clock.personId)
      )
        ask('raised', clock.personId);
    }
    const funding = fundingOf(dog, campaign.ruleset);
    for (const lesson of dog.lessons) {
      const holdup = holdupOf(campaign, dog, lesson, funding);
      if (holdup?.hindrance === 'trainer') ask('untaught', lesson.trainerId, lesson);
      else if (lesson.state === 'failed' || holdup?.needsGm)
        byLesson.push({ kind: 'lesson', dog, lesson, holdup });
    }
  }
  return [...byPerson.values(), ...byLife, ...byLesson];
}
