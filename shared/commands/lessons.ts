import * as z from 'zod';
import { editActiveDogs } from '../kennel/active-dogs';
import { livingPerson } from '../kennel/people';
import { unmetNeeds } from '../kennel/skills';
import type { Dog } from '../model/dog';
import { between, id, ids, name, text, type Id } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { baseDays, type Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import { command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { skillById, skillLabel } from '../ruleset/find-skill';
import { settleToday } from '../time/settle';
import { FULL_DAY_HOURS } from '../training/duration';
import { holdupOf } from '../training/hindrances';
import { queuePlan } from '../training/plan';
import { learn, lessonDays, rebase, rollEnding, secretOf, shareDone } from '../training/progress';
import { fundingOf, isAcquired, startLesson } from '../training/queue';
import { overwork, pupilCounts } from '../training/workload';
import { count, listed, nameOrCount } from '../words';

const oneLesson = z.object({ dogId: id, lessonId: id });

/** A command on one lesson. `change` gives the words of the label that come before the lesson's name. */
const lessonCommand = <Input extends z.ZodType<z.infer<typeof oneLesson>>>(
  input: Input,
  change: (play: Play, dog: Dog, lesson: Lesson, input: z.output<Input>) => string,
  audience?: 'gm',
) =>
  command({
    input,
    run(play, given) {
      const dog = play.edit('dogs', given.dogId);
      const lesson =
        dog.lessons.find(({ id }) => id === given.lessonId) ??
        refuse(`${dog.name} no longer has that lesson.`);
      const verb = change(play, dog, lesson, given);
      settleToday(play, dog);
      return {
        label: `${verb} ${dog.name}’s lesson in ${skillLabel(lesson, play.campaign.ruleset)}`,
        audience: audience ?? ifKnown(play.campaign, dog),
      };
    },
  });

function checkProficiency(play: Play, trainer: Person, dog: Dog, lessons: Lesson[]): Lesson[] {
  if (dog.beast && !trainer.animalTraining && lessons.length) {
    play.breakRule(
      'beast-training',
      `Only an animal trainer can teach ${dog.name}, and ${trainer.name} is not one.`,
    );
    return lessons;
  }
  const funding = fundingOf(dog, play.campaign.ruleset);
  const beyond = trainer.animalTraining ? [] : lessons.filter((lesson) => isAcquired(lesson, funding));
  if (beyond.length) {
    const skills = listed(beyond.map((lesson) => skillLabel(lesson, play.campaign.ruleset)));
    play.breakRule(
      'acquired-skills',
      `${dog.name} has no slots for ${skills}, and ${trainer.name} needs animal training to teach an acquired skill.`,
    );
  }
  return beyond;
}

function checkPrerequisites(play: Play, dog: Dog, lesson: Lesson): void {
  const { ruleset } = play.campaign;
  const skill = skillById(ruleset, lesson.skillId);
  const needs = listed(unmetNeeds(dog, skill).map((need) => skillById(ruleset, need).name));
  if (needs) play.breakRule('prerequisites', `${dog.name} needs ${needs} before ${skill.name}.`);
}

/** Gives a trainer the lessons that `lessonsOf` picks from each dog. */
function teach(play: Play, trainerId: Id, dogs: Dog[], lessonsOf: (dog: Dog) => Lesson[]): number {
  const trainer = livingPerson(play.campaign, trainerId);
  const pupils = () => pupilCounts(play.campaign.dogs.values()).get(trainerId) ?? 0;
  const before = pupils();
  let taught = 0;
  for (const dog of dogs) {
    const lessons = lessonsOf(dog);
    const excused = checkProficiency(play, trainer, dog, lessons);
    for (const lesson of lessons) Object.assign(lesson, { trainerId, excused: excused.includes(lesson) });
    settleToday(play, dog);
    taught += lessons.length;
  }
  const after = pupils();
  const warning = after > before && overwork(trainer.name, after, FULL_DAY_HOURS);
  if (warning) play.breakRule('training-days', warning);
  return taught;
}

export const lessonCommands = {
  'lesson.plan': command({
    input: z.object({
      ids,
      skills: z
        .array(z.object({ skillId: name, detail: text.trim().default('') }))
        .min(1, 'choose at least one')
        .max(100, 'a plan holds at most 100'),
      trainerId: id,
      acquire: z.boolean().default(true),
    }),
    run(play, { ids, ...plan }) {
      const dogs = editActiveDogs(play, ids);
      const queue = (dog: Dog) => queuePlan(dog, plan, play.campaign.ruleset, play.newId).added;
      const planned = teach(play, plan.trainerId, dogs, queue);
      if (!planned)
        refuse('There is nothing to teach: each skill is known, planned already or past the slots.');
      return {
        label: `Plan ${count(planned, 'lesson')} for ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'lesson.setTrainer': command({
    /** With no `lessonIds`, all of the dogs' lessons. */
    input: z.object({ ids, lessonIds: ids.optional(), trainerId: id }),
    run(play, { ids, lessonIds, trainerId }) {
      const dogs = editActiveDogs(play, ids);
      const chosen = lessonIds && new Set(lessonIds);
      const pick = (dog: Dog) => dog.lessons.filter(({ id }) => !chosen || chosen.has(id));
      if (!teach(play, trainerId, dogs, pick)) refuse('There is no lesson to hand over.');
      return {
        label: `Change the trainer of ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'lesson.drop': lessonCommand(oneLesson, (play, dog, lesson) => {
    dog.lessons = dog.lessons.filter((other) => other !== lesson);
    const acquiring =
      dog.skills.some(({ kind }) => kind === 'acquired') || dog.lessons.some(({ acquired }) => acquired);
    if (lesson.slots || !acquiring) dog.slotsForfeited = false;
    const text = `${dog.name}’s lesson in ${skillLabel(lesson, play.campaign.ruleset)} is dropped.`;
    play.log({ text, rule: 'slot-rulings', ...onRecord(play.campaign, dog) });
    return 'Drop';
  }),

  'lesson.startNow': lessonCommand(oneLesson, (play, dog, lesson) => {
    const { ruleset } = play.campaign;
    if (lesson.state !== 'queued') refuse('That lesson has already started.');
    const holdup = holdupOf(play.campaign, dog, lesson);
    const skill = skillLabel(lesson, ruleset);
    if (holdup?.hindrance === 'trainer') refuse(`${skill} ${holdup.text}. Choose a trainer first.`);
    if (holdup) play.breakRule(holdup.rule, `${dog.name}’s lesson in ${skill} ${holdup.text}.`);
    lesson.excused ||= holdup?.hindrance === 'proficiency';
    startLesson(dog, lesson, fundingOf(dog, ruleset), ruleset);
    play.log({
      text: `${dog.name} starts to learn ${skill}.`,
      rule: 'lessons-at-once',
      ...onRecord(play.campaign, dog),
    });
    return 'Start';
  }),

  'lesson.forfeit': lessonCommand(oneLesson, (_play, _dog, lesson) => {
    lesson.forfeits = true;
    return 'Forfeit leftover slots for';
  }),

  'lesson.retry': lessonCommand(oneLesson, (play, dog, lesson) => {
    if (lesson.state !== 'failed') refuse('Only a failed lesson can be tried again.');
    Object.assign(lesson, { state: 'queued', daysSoFar: 0 });
    if (lesson.secret) {
      Object.assign(lesson.secret, { done: '0', ...rollEnding(play, dog) });
      play.log({
        text: `${dog.name} gets a new check.`,
        rule: 'secret-check',
        dogId: dog.id,
        audience: 'gm',
      });
    }
    return 'Retry';
  }),

  /** The GM's word that the dog has it, whatever the days and the check say. */
  'lesson.finish': lessonCommand(oneLesson, (play, dog, lesson) => {
    const { ruleset } = play.campaign;
    if (lesson.state === 'queued') {
      checkPrerequisites(play, dog, lesson);
      startLesson(dog, lesson, fundingOf(dog, ruleset), ruleset);
    }
    learn(dog, lesson);
    play.log({
      text: `${dog.name} learns ${skillLabel(lesson, ruleset)}.`,
      rule: 'lesson-length',
      ...onRecord(play.campaign, dog),
    });
    return 'Finish';
  }),

  'lesson.correct': lessonCommand(
    oneLesson.extend({
      baseDays: baseDays.optional(),
      /** In full days of training. */
      daysDone: z.number().min(0, 'cannot be below 0').optional(),
      check: between(1, 20).optional(),
    }),
    (play, dog, lesson, { baseDays, daysDone, check }) => {
      const secret = secretOf(play, play.campaign, dog, lesson);
      if (baseDays) rebase(play.campaign, dog, lesson, secret, baseDays);
      secret.check = check ?? secret.check;
      if (daysDone !== undefined) {
        if (lesson.state !== 'started') refuse('Only a lesson under way has progress to correct.');
        const length = lessonDays(play.campaign, dog, lesson, secret.baseDays);
        if (daysDone >= length) refuse('That is the whole lesson or more. Mark it learned instead.');
        secret.done = shareDone(daysDone, length);
        lesson.daysSoFar = Math.ceil(daysDone);
      }
      return 'Correct';
    },
    'gm',
  ),
};
