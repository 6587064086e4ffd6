import { isSameSkill } from '../kennel/skills';
import { type Person } from '../model/person';
import { type Dog } from '../model/dog';
import { type Clock } from '../model/clock';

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

/** A clock that we have too keeps our secret dice, or its place in its worker's queue. */
function carriedOver(clock: Clock, ours: Dog): Clock {
  const same = ours.clocks.find((other) => other.kind === clock.kind && aimOf(other) === aimOf(clock));
  if (same?.kind === 'bond' && clock.kind === 'bond')
    return { ...clock, secret: clock.secret ?? same.secret };
  return same && 'batch' in same && 'batch' in clock && same.workerId === clock.workerId
    ? { ...clock, batch: same.batch }
    : clock;
}

/** Our dog once the file's has taken its place. No secret is erased, since a player's file has none. */
export const replacedDog = (ours: Dog, theirs: Dog): Dog => ({
  ...theirs,
  id: ours.id,
  statusDay: (theirs.status === ours.status ? ours : theirs).statusDay,
  lessons: theirs.lessons.map((lesson) => {
    const same = ours.lessons.find(
      (other) =>
        isSameSkill(other, lesson) && other.daysSoFar === lesson.daysSoFar && other.state === lesson.state,
    );
    return { ...lesson, secret: lesson.secret ?? same?.secret ?? null };
  }),
  clocks: theirs.clocks.map((clock) => carriedOver(clock, ours)),
  memories: joined(ours.memories, theirs.memories, (memory) => !memory.public),
  mistreatment: joined(ours.mistreatment, theirs.mistreatment, () => true),
  notes: theirs.notes || ours.notes,
  falsePedigree: theirs.falsePedigree || ours.falsePedigree,
  deserting: theirs.deserting || ours.deserting,
  ownAlpha: theirs.ownAlpha || ours.ownAlpha,
});

/** A player's file has no true fighting figures for someone outside the party. */
export function replacedPerson(ours: Person, theirs: Person, secrets: boolean): Person {
  const { ac, hp, wounds, thac0, damage } = secrets || theirs.party ? theirs : ours;
  return { ...theirs, ac, hp, wounds, thac0, damage, id: ours.id, notes: theirs.notes || ours.notes };
}
