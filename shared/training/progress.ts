import { type Reporter } from '../model/journal';
import Fraction from 'fraction.js';
import { parseDice } from '../dice/notation';
import { rollDice, type Roller } from '../dice/roller';
import type { Dog } from '../model/dog';
import type { Lesson, LessonSecret } from '../model/lesson';
import { skillById, skillLabel } from '../ruleset/find-skill';
import { count } from '../words';
import { FULL_DAY_HOURS, quartersIn, trainingDays, type Teaching } from './duration';
import { startLessons, trainerHindrance, trainerOf, underWay, type World } from './queue';
import { wildnessOf } from '../kennel/beasts';

const FULL_DAY = quartersIn(FULL_DAY_HOURS);

export function teachingOf(
  world: World,
  dog: Dog,
  lesson: Lesson,
  baseDays: number,
  acquired = lesson.acquired,
): Teaching {
  const { animalTraining, animalLore, animalHandling } = trainerOf(world, lesson) ?? {};
  const { intelligence } = dog.traits;
  return {
    baseDays,
    intelligence,
    acquired,
    animalTraining,
    animalLore,
    animalHandling,
    wildness: wildnessOf(dog),
  };
}

export const lessonDays = (world: World, dog: Dog, lesson: Lesson, baseDays: number): number =>
  trainingDays(teachingOf(world, dog, lesson, baseDays), world.ruleset);

/** The stored form of so many full days out of a lesson's length. */
export const shareDone = (days: number, length: number): string =>
  new Fraction(Math.round(Math.min(days, length) * FULL_DAY), length * FULL_DAY).toFraction();

/** The full days done of a lesson's length, to two places. */
export const daysDone = ({ done }: LessonSecret, length: number): number =>
  new Fraction(done).mul(length).round(2).valueOf();

/** Gives a lesson another base time. One that is under way keeps its days done, up to its new length. */
export function rebase(world: World, dog: Dog, lesson: Lesson, secret: LessonSecret, baseDays: number): void {
  const lengthAt = (base: number) => lessonDays(world, dog, lesson, base);
  const done = new Fraction(secret.done).mul(lengthAt(secret.baseDays), lengthAt(baseDays));
  if (lesson.state === 'started') secret.done = done.compare(1) < 0 ? done.toFraction() : '1';
  secret.baseDays = baseDays;
}

/** The dice for how a lesson ends are rolled ahead, so that time can pass without any. */
export const rollEnding = (roller: Roller, { beast }: Dog) => ({
  check: roller.roll(20, 'Proficiency check, if acquired'),
  ...(beast && { temper: roller.roll(6, 'Turning on the trainer') }),
});

/** The d20 passes at or under Wisdom, and a 20 never does. */
export const highestProficient = (wisdom: number): number => Math.min(19, wisdom);

/** A lesson's secrets, rolled the first time that they are needed. */
export function secretOf(roller: Reporter, world: World, dog: Dog, lesson: Lesson): LessonSecret {
  if (lesson.secret) return lesson.secret;
  const { ruleset } = world;
  const { baseTime, unit } = ruleset.complexities[skillById(ruleset, lesson.skillId).complexity];
  const rolled = rollDice(roller, parseDice(baseTime), `Base time in ${unit}`);
  const baseDays = rolled * (unit === 'weeks' ? ruleset.house.weekDays : 1);
  const done = lesson.daysSoFar ? shareDone(lesson.daysSoFar, lessonDays(world, dog, lesson, baseDays)) : '0';
  lesson.secret = { baseDays, done, ...rollEnding(roller, dog) };
  roller.log?.({
    text: `${dog.name}’s base time for ${skillLabel(lesson, ruleset)} is ${count(baseDays, 'day')}.`,
    rule: 'skill-figures',
    dogId: dog.id,
    audience: 'gm',
  });
  return lesson.secret;
}

export const learn = (dog: Dog, lesson: Lesson): void => {
  const { skillId, detail, acquired, slots } = lesson;
  dog.lessons = dog.lessons.filter((other) => other !== lesson);
  dog.skills.push({ skillId, detail, kind: acquired ? 'acquired' : 'initial', slots });
};

export type LessonNews = 'started' | 'learned' | 'failed' | 'stalled';

function finish(world: World, dog: Dog, lesson: Lesson, { check }: LessonSecret): LessonNews {
  if (lesson.acquired && check > highestProficient(trainerOf(world, lesson)?.wisdom ?? 0)) {
    lesson.state = 'failed';
    return 'failed';
  }
  learn(dog, lesson);
  return 'learned';
}

/** A lesson being taught in a stretch of like days. Days count from the stretch's first, as 0. */
interface Course {
  lesson: Lesson;
  secret: LessonSecret;
  /** The whole lesson's length. */
  quarters: number;
  first: number;
  last: number;
}

/**
 * Trains a dog through `days` like days, jumping from one lesson's end to the next.
 * Returns how many days it trained, which are always the first ones.
 */
export function train(
  world: World,
  dog: Dog,
  { days, hours, isPresent }: { days: number; hours: number; isPresent(personId: number): boolean },
  tell: (news: LessonNews, day: number, lesson: Lesson) => void,
): number {
  if (!hours) return 0;
  const daily = quartersIn(hours);
  let courses: Course[] = [];
  function begin(lesson: Lesson, first: number): void {
    const { secret, trainerId, acquired } = lesson;
    if (!secret || trainerHindrance(world, dog, lesson, acquired) || !isPresent(trainerId ?? 0)) return;
    const quarters = lessonDays(world, dog, lesson, secret.baseDays) * FULL_DAY;
    const left =
      secret.done === '0' ? quarters : new Fraction(1).sub(secret.done).mul(quarters).ceil().valueOf();
    courses.push({ lesson, secret, quarters, first, last: first + Math.max(1, Math.ceil(left / daily)) - 1 });
  }

  for (const lesson of underWay(dog)) begin(lesson, 0);
  let trained = 0;
  while (courses.length) {
    const day = courses.reduce((soonest, { last }) => Math.min(soonest, last), Infinity);
    if (day >= days) break;
    trained = day + 1;
    const ending = courses.filter(({ last }) => last === day);
    if (ending.length > 1)
      ending.sort((a, b) => dog.lessons.indexOf(a.lesson) - dog.lessons.indexOf(b.lesson));
    for (const { lesson, secret, first } of ending) {
      lesson.daysSoFar += trained - first;
      secret.done = '1';
      tell(finish(world, dog, lesson, secret), day, lesson);
    }
    const started = startLessons(world, dog);
    for (const lesson of started) tell('started', trained, lesson);
    if (dog.lessons[0] && dog.stage !== 'pup' && dog.lessons.every(({ state }) => state === 'queued'))
      tell('stalled', day, dog.lessons[0]);
    courses = courses.filter(({ last }) => last > day);
    for (const lesson of started) begin(lesson, trained);
  }
  for (const { lesson, secret, quarters, first } of courses) {
    lesson.daysSoFar += days - first;
    secret.done = new Fraction(daily * (days - first), quarters).add(secret.done).toFraction();
  }
  return courses.length ? days : trained;
}
