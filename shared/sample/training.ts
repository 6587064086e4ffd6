import { jobCommands } from '../commands/jobs';
import { bondCommands } from '../commands/bonds';
import { lessonCommands } from '../commands/lessons';
import { withDateOn } from '../dates/dates';
import { presets } from '../dates/presets';
import type { Dog } from '../model/dog';
import type { Person } from '../model/person';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';
import type { Cast } from './kennel';

const TARSAKH = presets.harptos.months.findIndex(({ name }) => name === 'Tarsakh');

/** The first of the lessons has been under way for `daysDone`, which is less than it can possibly take. */
function teach(play: Play, trainer: Person, dog: Dog, daysDone: number, ...skillIds: string[]): void {
  const skills = skillIds.map((skillId) => ({ skillId, detail: skillId === 'trick' ? 'play dead' : '' }));
  lessonCommands['lesson.plan'].run(play, { ids: [dog.id], skills, trainerId: trainer.id, acquire: true });
  const lessonId = dog.lessons[0]?.id ?? 0;
  lessonCommands['lesson.correct'].run(play, { dogId: dog.id, lessonId, daysDone });
}

export function sampleTraining(play: Play, cast: Cast): void {
  const { hild, odo, wren, anselme, inn, brutus, gorse, scrap, biscuit, dirge } = cast;
  const { day } = play.campaign.info;
  const today = { year: 1368, month: TARSAKH, day: 12 };
  Object.assign(play.editPart('calendar'), withDateOn(copyOf(presets.harptos), day, today));

  teach(play, wren, biscuit, 4, 'hand-signals', 'trick', 'silence');
  teach(play, wren, brutus, 9, 'hold');
  teach(play, hild, gorse, 2, 'heel', 'guard');
  teach(play, anselme, dirge, 3, 'messenger', 'speak');

  const aim = { kind: 'place', placeId: inn.id } as const;
  jobCommands['job.start'].run(play, { ids: [scrap.id], aim, workerId: odo.id });
  bondCommands['bond.start'].run(play, { ids: [gorse.id], personId: wren.id });
  for (const clock of [...scrap.clocks, ...gorse.clocks]) if ('daysSoFar' in clock) clock.daysSoFar = 8;

  play.add('notes', (id) => ({
    id,
    day: day + 19,
    text: 'The Greengrass fair at Harrowford. Gorse’s last owner will be there.',
    public: false,
  }));
}
