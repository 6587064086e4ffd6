// What a row of ours becomes when the file's is taken. Which fields are secrets is left to `model/secrecy.ts`.
import Fraction from 'fraction.js';
import { isSameSkill } from '../kennel/skills';
import { holdsOnlyStandIns, withOurSecrets, withoutSecrets } from '../model/classify';
import type { Clock } from '../model/clock';
import type { Dog, Memory } from '../model/dog';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import { clockSecrecy, lessonSecrecy, secrecy } from '../model/secrecy';
import { lessonDays, shareDone } from '../training/progress';
import type { World } from '../training/queue';
import type { Forebear, Litter } from '../model/life';

/** Every memory of ours, and then those that only the file has. A private one of ours stays just as it is. */
function joinedMemories(ours: Memory[], theirs: Memory[], withSecrets: boolean): Memory[] {
  const unmatched = [...theirs];
  const kept = ours.map((memory) => {
    const at = unmatched.findIndex(({ text }) => text === memory.text);
    const [same] = at < 0 ? [] : unmatched.splice(at, 1);
    const isTaken = same && (withSecrets || (memory.public && same.public));
    return isTaken ? { ...same, id: memory.id, day: memory.day } : memory;
  });
  return [...kept, ...unmatched];
}

const aimOf = (clock: Clock) =>
  'personId' in clock ? clock.personId : 'placeId' in clock ? clock.placeId : clock.role;

/** A clock that we have too keeps our secret dice, or its place in its worker's queue. */
function carriedClock(clock: Clock, ours: Dog, withSecrets: boolean): Clock {
  const same = ours.clocks.find((other) => other.kind === clock.kind && aimOf(other) === aimOf(clock));
  if ('batch' in clock)
    return same && 'batch' in same && same.workerId === clock.workerId
      ? { ...clock, batch: same.batch }
      : clock;
  if (withSecrets && 'secret' in clock && clock.secret) return clock;
  return same ? withOurSecrets(clockSecrecy, same, clock) : withoutSecrets(clockSecrecy, clock);
}

/** The share of our lesson that is done once it stands where the file's does. A day away counts as a full day. */
function doneBy(theirs: Lesson, ours: Lesson, done: string, length: number): string {
  if (theirs.state === 'failed') return '1';
  if (ours.state === 'failed') return shareDone(theirs.daysSoFar, length);
  const daysAway = theirs.daysSoFar - ours.daysSoFar;
  if (daysAway < 0) return new Fraction(done).mul(theirs.daysSoFar, ours.daysSoFar).toFraction();
  const share = new Fraction(done).add(shareDone(daysAway, length));
  return share.compare(1) < 0 ? share.toFraction() : '1';
}

/** A lesson that we have too keeps our dice. One that was begun away has its dice rolled when they are needed. */
function carriedLesson(world: World, lesson: Lesson, dogs: [ours: Dog, theirs: Dog]): Lesson {
  const same = dogs[0].lessons.find((other) => isSameSkill(other, lesson));
  if (!same) return withoutSecrets(lessonSecrecy, lesson);
  const kept = withOurSecrets(lessonSecrecy, same, lesson);
  if (same.state === 'failed' && lesson.state === 'failed') return kept;
  if (!same.secret) return { ...kept, daysSoFar: lesson.daysSoFar };
  const length = lessonDays(world, dogs[1], lesson, same.secret.baseDays);
  return {
    ...kept,
    daysSoFar: lesson.state === 'failed' ? length : lesson.daysSoFar,
    secret: { ...same.secret, done: doneBy(lesson, same, same.secret.done, length) },
  };
}

/** A player's file lacks the forebears that are secrets. */
const withSecretForebears = (ours: Forebear[] = [], theirs: Forebear[]): Forebear[] => [
  ...theirs,
  ...ours.filter(({ place, known }) => !known && !theirs.some((other) => other.place === place)),
];

const carriedLitter = (ours: Litter | undefined, theirs: Litter): Litter =>
  ours && (!theirs.sire || JSON.stringify(ours.sire) === JSON.stringify(theirs.sire)) ? ours : theirs;

/** Even `withSecrets`, dice that the file has never rolled do not wipe ours. */
export const replacedDog = (world: World, ours: Dog, theirs: Dog, withSecrets: boolean): Dog => ({
  ...(withSecrets ? theirs : withOurSecrets(secrecy.dogs, ours, theirs)),
  id: ours.id,
  // A field that is left out would leave ours standing.
  build: theirs.build,
  portrait: theirs.portrait,
  sex: theirs.sex,
  // Two tables' calendars run at their own speeds, so the same dog keeps the dates that we have for it.
  born: ours.uid === theirs.uid && theirs.born !== undefined ? (ours.born ?? theirs.born) : theirs.born,
  span: withSecrets ? (theirs.span ?? ours.span) : ours.span,
  stage: theirs.stage,
  beast: theirs.beast,
  turnedOnIds: theirs.turnedOnIds,
  pedigree: theirs.pedigree && withSecretForebears(ours.pedigree, theirs.pedigree),
  litter: theirs.litter && carriedLitter(ours.litter, theirs.litter),
  statusDay: (theirs.status === ours.status ? ours : theirs).statusDay,
  lessons: theirs.lessons.map((lesson) =>
    withSecrets && lesson.secret ? lesson : carriedLesson(world, lesson, [ours, theirs]),
  ),
  clocks: theirs.clocks.map((clock) => carriedClock(clock, ours, withSecrets)),
  memories: joinedMemories(ours.memories, theirs.memories, withSecrets),
});

export function replacedPerson(ours: Person, theirs: Person, withSecrets: boolean): Person {
  if (withSecrets) return { ...theirs, id: ours.id };
  // An NPC whom a player has revealed at home still has the stand-in figures from our file.
  const isDummy = theirs.kind === 'npc' && holdsOnlyStandIns(secrecy.people, theirs);
  return { ...withOurSecrets(secrecy.people, ours, theirs, isDummy), id: ours.id };
}
