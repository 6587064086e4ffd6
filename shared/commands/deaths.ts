import * as z from 'zod';
import { bereavement } from '../bonds/orphans';
import { activeDogs } from '../kennel/active-dogs';
import { livingPerson } from '../kennel/people';
import { id, type Id } from '../model/fields';
import { ifKnown, isKnownDog } from '../model/known';
import { command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { settleToday } from '../time/settle';
import { count, listed } from '../words';

const MOST_NAMES = 6;

const names = (named: readonly { name: string }[]) =>
  listed(
    named.map(({ name }) => name),
    MOST_NAMES,
  );

/** Marks a person dead, and journals what he leaves. His lessons and clocks stand still from then on. */
function recordDeath(play: Play, personId: Id): void {
  const person = play.edit('people', personId);
  person.dead = true;
  const { orphans, paused: all, adopters } = bereavement(play.campaign, personId);
  const audience = ifKnown(play.campaign, person);
  const paused = all.filter(({ dog }) => audience === 'gm' || isKnownDog(play.campaign, dog));
  const lines = [
    `${person.name} dies.`,
    orphans.length && `${names(orphans)} ${orphans.length > 1 ? 'are' : 'is'} orphaned.`,
    orphans.length &&
      (adopters.length ? `${names(adopters)} may adopt.` : 'No pack member is left to adopt.'),
    paused.length && `${count(paused.length, 'lesson is', 'lessons are')} paused.`,
  ];
  play.log({ text: lines.filter(Boolean).join(' '), rule: 'adoption', audience });
}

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
      const resumes = own.length ? `, and is master of ${names(own)} again` : '';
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
