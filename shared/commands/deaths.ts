import { recordDeath } from '../bonds/death';
import * as z from 'zod';
import { activeDogs } from '../kennel/active-dogs';
import { livingPerson } from '../kennel/people';
import { id } from '../model/fields';
import { ifKnown } from '../model/known';
import { command } from '../play/play';
import { refuse } from '../refusal';
import { settleToday } from '../time/settle';
import { listedNames } from '../words';

export const deathCommands = {
  'person.die': command({
    input: z.object({ id }),
    run(play, { id }) {
      const person = livingPerson(play.campaign, id);
      recordDeath(play, id);
      return { label: `${person.name} dies`, audience: ifKnown(play.campaign, person) };
    },
  }),

  'person.raise': command({
    input: z.object({ id }),
    run(play, { id }) {
      const person = play.edit('people', id);
      if (!person.dead) refuse(`${person.name} is alive.`);
      Object.assign(person, { dead: false, wounds: Math.min(person.wounds, person.hp - 1) });
      const dogs = activeDogs(play.campaign);
      const own = dogs.filter(({ masterId }) => masterId === id);
      const resumes = own.length ? `, and is master of ${listedNames(own, 6)} again` : '';
      play.log({
        text: `${person.name} is raised from the dead${resumes}.`,
        rule: 'adoption-rulings',
        audience: ifKnown(play.campaign, person),
      });
      for (const dog of dogs) {
        if (dog.masterId === id || dog.lessons.some(({ trainerId }) => trainerId === id))
          settleToday(play, play.edit('dogs', dog.id));
      }
      return { label: `Raise ${person.name}`, audience: ifKnown(play.campaign, person) };
    },
  }),
};
