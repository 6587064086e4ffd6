import { renameTeamsOf } from '../kennel/team-names';
import * as z from 'zod';
import { playersIf } from '../audience';
import { createPerson, makeHandlers } from '../kennel/people';
import { followHandler, stayKnown } from '../kennel/reveal';
import { id, ids } from '../model/fields';
import { ifKnown, isKnownPerson } from '../model/known';
import { personSchema } from '../model/person';
import { untied } from '../model/references';
import { handledRoles, handlerTitle } from '../model/vocabulary';
import { assignGiven, command } from '../play/play';
import { rowOf, rowsOf } from '../play/state';
import { nameOrCount } from '../words';

const sheetFields = personSchema.omit({ id: true, uid: true, dead: true, effects: true }).partial();

export const personCommands = {
  'person.add': command({
    input: sheetFields.required({ name: true }),
    run(play, { name, ...fields }) {
      const person = createPerson(play, { name, kind: fields.kind ?? 'character' });
      assignGiven(person, fields);
      return { label: `Add ${name}`, audience: ifKnown(play.campaign, person), id: person.id };
    },
  }),

  'person.edit': command({
    input: sheetFields.omit({ handles: true }).extend({ id }),
    run(play, { id, ...fields }) {
      const person = play.edit('people', id);

      const [label, wasKnown] = [`Edit ${person.name}`, isKnownPerson(person)];
      if (fields.name && fields.name !== person.name) renameTeamsOf(play, new Set([id]), fields.name);
      assignGiven(person, fields);
      if (isKnownPerson(person) !== wasKnown) {
        for (const team of play.campaign.teams.values())
          if (team.handlerId === id) followHandler(play, id, team.dogIds);
      }
      return { label, audience: playersIf(wasKnown && isKnownPerson(person)) };
    },
  }),

  'person.setHandler': command({
    input: z.object({ id, role: z.enum(handledRoles), handles: z.boolean() }),
    run(play, { id, role, handles }) {
      const person = rowOf(play.campaign, 'people', id);
      if (handles) makeHandlers(play, [{ id, role }]);
      else play.edit('people', id).handles = person.handles.filter((known) => known !== role);
      return {
        label: `Make ${person.name} ${handles ? 'a' : 'no longer a'} ${handlerTitle(role)}`,
        audience: ifKnown(play.campaign, person),
      };
    },
  }),

  'person.remove': command({
    input: z.object({ ids }),
    run(play, { ids }) {
      const people = rowsOf(play.campaign, 'people', ids);
      const gone = new Set(ids);
      renameTeamsOf(play, gone, '');
      for (const { id, masterId } of play.campaign.dogs.values())
        if (gone.has(masterId ?? 0)) stayKnown(play.campaign, play.edit('dogs', id), null);
      for (const table of ['dogs', 'teams'] as const) {
        for (const row of play.campaign[table].values()) {
          const freed = untied(table, row, gone);
          if (freed) Object.assign(play.edit(table, row.id), freed);
        }
      }
      for (const id of gone) play.remove('people', id);
      return {
        label: `Remove ${nameOrCount(people, 'person', 'people')}`,
        audience: ifKnown(play.campaign, people),
      };
    },
  }),
};
