import { isSameSkill } from '../kennel/skills';
import { withOurSecrets, withoutSecrets } from '../model/classify';
import type { Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import { clockSecrecy, lessonSecrecy, secrecy } from '../model/secrecy';
import type { CampaignFile } from './contents';

/** The file's events, at our dates where we have them, and then those of ours that must not be lost. */
function joined<Event extends { day: number; text: string }>(
  ours: Event[],
  theirs: Event[],
  keeps: (event: Event) => boolean,
): Event[] {
  const unmatched = [...ours];
  const events = theirs.map((event) => {
    const at = unmatched.findIndex(({ text }) => text === event.text);
    const [same] = at < 0 ? [] : unmatched.splice(at, 1);
    return same && keeps(same) ? same : { ...event, day: (same ?? event).day };
  });
  return [...events, ...unmatched.filter(keeps)];
}

const aimOf = (clock: Clock) =>
  'personId' in clock ? clock.personId : 'placeId' in clock ? clock.placeId : clock.role;

type Source = Pick<CampaignFile, 'excerpt'>;

const isFromPlayer = ({ excerpt }: Source) => excerpt?.secrets === false;

/** A clock that we have too keeps our secret dice, or its place in its worker's queue. */
function carriedClock(clock: Clock, ours: Dog, file: Source): Clock {
  const same = ours.clocks.find((other) => other.kind === clock.kind && aimOf(other) === aimOf(clock));
  if (!same) return clock;
  return 'batch' in same && 'batch' in clock && same.workerId === clock.workerId
    ? { ...clock, batch: same.batch }
    : withOurSecrets(clockSecrecy, same, clock, isFromPlayer(file));
}

/** A lesson that stands where ours does keeps our secrets. */
function carriedLesson(lesson: Lesson, ours: Dog, file: Source): Lesson {
  const daysSeen = (lesson: Lesson) => withoutSecrets(lessonSecrecy, lesson).daysSoFar;
  const same = ours.lessons.find(
    (other) =>
      isSameSkill(other, lesson) && other.state === lesson.state && daysSeen(other) === daysSeen(lesson),
  );
  return same ? withOurSecrets(lessonSecrecy, same, lesson, isFromPlayer(file)) : lesson;
}

/** Our dog once the file's has taken its place. No secret is erased, since a player's file has none. */
export const replacedDog = (ours: Dog, theirs: Dog, file: Source): Dog => ({
  ...withOurSecrets(secrecy.dogs, ours, theirs, isFromPlayer(file)),
  id: ours.id,
  statusDay: (theirs.status === ours.status ? ours : theirs).statusDay,
  lessons: theirs.lessons.map((lesson) => carriedLesson(lesson, ours, file)),
  clocks: theirs.clocks.map((clock) => carriedClock(clock, ours, file)),
  memories: joined(ours.memories, theirs.memories, (memory) => !memory.public),
  mistreatment: joined(ours.mistreatment, theirs.mistreatment, () => true),
});

export const replacedPerson = (ours: Person, theirs: Person, file: Source): Person => ({
  ...withOurSecrets(secrecy.people, ours, theirs, isFromPlayer(file)),
  id: ours.id,
});
