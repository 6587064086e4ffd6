import { ifKnown } from '../model/known';
import * as z from 'zod';
import { reviseBond } from '../bonds/bond';
import { aimName, batchesFor, canWork, jobsOf, roleWorked, type Aim } from '../bonds/jobs';
import { editActiveDogs } from '../kennel/active-dogs';
import { livingPerson } from '../kennel/people';
import type { Dog } from '../model/dog';
import { between, id, ids, name } from '../model/fields';
import type { Person } from '../model/person';
import { handledRoles, handlerTitle } from '../model/vocabulary';
import { command, editAll, type Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';
import { relationCommands } from './relations';
import { dogsWorth } from '../kennel/beasts';

const givenAim = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('owner'), personId: id }),
  z.object({ kind: z.literal('place'), placeId: id }),
  z.object({ kind: z.literal('new-place'), name }),
  z.object({ kind: z.literal('role'), role: z.enum(handledRoles) }),
]);

const ruleFor = ({ kind }: Aim) => (kind === 'role' ? 'gaining-a-role' : 'acclimation');

function checkWorker(play: Play, worker: Person, dog: Dog, aim: Aim): void {
  const role = roleWorked(dog, aim);
  if (canWork(worker, dog, aim)) return;
  const needed =
    role === 'none' || dog.beast ? 'an animal trainer' : `a ${handlerTitle(role)} or an animal trainer`;
  play.breakRule(ruleFor(aim), `That work with ${dog.name} takes ${needed}, and ${worker.name} is not one.`);
}

export const jobCommands = {
  'job.start': command({
    /** With no worker, each team's own handler. */
    input: z.object({ ids, aim: givenAim, workerId: id.nullable().default(null) }),
    run(play, { ids, aim: given, workerId }) {
      const { campaign } = play;
      const { monthDays } = campaign.ruleset.house;
      const aim: Aim =
        given.kind === 'new-place'
          ? { kind: 'place', placeId: relationCommands['place.add'].run(play, given).id }
          : given;
      if (workerId) livingPerson(campaign, workerId);
      if (aim.kind === 'owner') livingPerson(campaign, aim.personId);
      if (aim.kind === 'place') rowOf(campaign, 'places', aim.placeId);
      const { batches, unstaffed } = batchesFor(campaign, editActiveDogs(play, ids), aim, workerId);
      if (unstaffed.length)
        refuse(`There is no handler for ${nameOrCount(unstaffed, 'dog')}. Choose who does the work.`);
      if (!batches.length) refuse('That work is already done or in hand.');
      const [verb, end] = aim.kind === 'role' ? ['train', 'as a'] : ['acclimate', 'to'];
      const work = (dogs: Dog[]) => `${nameOrCount(dogs, 'dog')} ${end} ${aimName(campaign, aim)}`;
      for (const { worker, dogs } of batches) {
        checkWorker(play, worker, dogs[0] as Dog, aim);
        const batch = play.newId();
        for (const dog of dogs)
          dog.clocks.push({
            ...aim,
            id: play.newId(),
            batch,
            workerId: worker.id,
            daysSoFar: 0,
            monthDays: monthDays * dogsWorth(dog),
          });
        play.log({
          text: `${worker.name} is to ${verb} ${work(dogs)}.`,
          rule: ruleFor(aim),
          audience: ifKnown(campaign, dogs),
        });
      }
      const worked = batches.flatMap(({ dogs }) => dogs);
      return { label: `Start to ${verb} ${work(worked)}`, audience: ifKnown(play.campaign, worked) };
    },
  }),

  'job.setWorker': command({
    input: z.object({ ids, clockIds: ids, workerId: id }),
    run(play, { ids, clockIds, workerId }) {
      const worker = livingPerson(play.campaign, workerId);
      const dogs = editActiveDogs(play, ids);
      const chosen = new Set(clockIds);
      for (const dog of dogs) {
        for (const job of jobsOf(dog).filter(({ id }) => chosen.has(id))) {
          checkWorker(play, worker, dog, job);
          job.workerId = workerId;
        }
      }
      return {
        label: `Hand the work with ${nameOrCount(dogs, 'dog')} to ${worker.name}`,
        audience: ifKnown(play.campaign, dogs, worker),
      };
    },
  }),

  'clock.correct': command({
    input: z.object({ dogId: id, clockId: id, daysSoFar: between(0, 100_000) }),
    run(play, { dogId, clockId, daysSoFar }) {
      const dog = play.edit('dogs', dogId);
      const clock = dog.clocks.find(({ id }) => id === clockId);
      if (!clock || clock.kind === 'late-master') refuse(`${dog.name} no longer has that clock.`);
      if (clock.kind === 'bond') reviseBond(play.campaign, dog, clock);
      clock.daysSoFar = daysSoFar;
      return { label: `Correct a clock of ${dog.name}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'clock.stop': command({
    input: z.object({ ids, clockIds: ids }),
    run(play, { ids, clockIds }) {
      const dogs = editAll(play, 'dogs', ids);
      const chosen = new Set(clockIds);
      for (const dog of dogs) dog.clocks = dog.clocks.filter(({ id }) => !chosen.has(id));
      return { label: `Stop a clock of ${nameOrCount(dogs, 'dog')}`, audience: ifKnown(play.campaign, dogs) };
    },
  }),
};
