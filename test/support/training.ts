import { yearStart } from '@houndmaster/rules/dates/dates';
import { Table } from './table';

/** A table with short words for lessons, clocks and time. */
export class TrainingTable extends Table {
  plan(dogId, trainerId, skillIds, more = {}, options = {}) {
    const skills = skillIds.map((skillId) => ({ skillId }));
    return this.run('lesson.plan', { ids: [dogId].flat(), trainerId, skills, ...more }, options);
  }

  lesson(dogId, skillId) {
    return this.dog(dogId).lessons.find((lesson) => lesson.skillId === skillId);
  }

  /** Runs a command on a dog's lesson in a skill. */
  onLesson(name, dogId, skillId, more = {}, options = {}) {
    return this.run(name, { dogId, lessonId: this.lesson(dogId, skillId).id, ...more }, options);
  }

  /** Plans one lesson and fixes its secrets. */
  teach(dogId, trainerId, skillId, secrets) {
    this.plan(dogId, trainerId, [skillId]);
    this.onLesson('lesson.correct', dogId, skillId, secrets);
  }

  /** Each span is a number of days of downtime, or a span in full. */
  advance(...spans) {
    return this.run('time.advance', { spans: spans.map((span) => (span.days ? span : { days: span })) });
  }

  /** The number, from 1, of the day on which the last command's journal says this. */
  dayOf(words) {
    const entry = this.entries.find(({ text }) => text.includes(words));
    return entry && entry.day + 1;
  }

  started(dogId) {
    return this.dog(dogId)
      .lessons.filter(({ state }) => state === 'started')
      .map(({ skillId }) => skillId);
  }
}

export const yearLength = (calendar, year) => yearStart(calendar, year + 1) - yearStart(calendar, year);
