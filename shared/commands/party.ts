import * as z from 'zod';
import { createDog } from '../kennel/new-dog';
import { partyMembers } from '../kennel/party';
import { createPerson, livingPerson, makeHandlers } from '../kennel/people';
import { joinParty } from '../kennel/relations';
import { renameTeamsOf } from '../kennel/team-names';
import { checkDogLimit, limits } from '../limits';
import { dogSchema } from '../model/dog';
import { id, ids } from '../model/fields';
import { ifKnown } from '../model/known';
import { personSchema } from '../model/person';
import { handledRoles, OLDEST_DAYS, schoolingIds } from '../model/vocabulary';
import { assignGiven, command, editAll } from '../play/play';
import { refuse } from '../refusal';
import { count, nameOrCount } from '../words';

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(1, 'give at least one').max(limits.listed, `give at most ${limits.listed}`);

const gridRow = personSchema
  .pick({ id: true, name: true, class: true, level: true, charisma: true, ac: true, hp: true })
  .partial()
  .required({ name: true })
  .extend({ role: z.enum(handledRoles).nullable() });

// prettier-ignore
const candidate = dogSchema
  .pick({ name: true, type: true, breed: true, role: true, hands: true, quarry: true, description: true, rolls: true, hitDice: true, sex: true, born: true })
  .extend({ masterId: id });

export const partyCommands = {
  /** A row's role takes the place of the first that its person handles. Any others are kept. */
  'party.save': command({
    input: z.object({ rows: listOf(gridRow) }),
    run(play, { rows }) {
      const people = rows.map(({ id, role, ...fields }) => {
        const person = id ? play.edit('people', id) : createPerson(play, { name: fields.name });
        if (fields.name !== person.name) renameTeamsOf(play, new Set([person.id]), fields.name);
        assignGiven(person, fields);
        const [first = null, ...others] = person.handles;
        if (role === first) return person;
        person.handles = role ? [role, ...others.filter((other) => other !== role)] : others;
        if (role) makeHandlers(play, [{ id: person.id, role }]);
        return person;
      });
      return { label: 'Save the party', audience: ifKnown(play.campaign, people) };
    },
  }),

  'party.giveDogs': command({
    input: z.object({ dogs: listOf(candidate), schooling: z.enum(schoolingIds).default('trained') }),
    run(play, { dogs: chosen, schooling }) {
      const { campaign } = play;
      checkDogLimit(campaign.dogs.size + chosen.length);
      for (const { masterId } of chosen) livingPerson(campaign, masterId);
      const party = partyMembers(campaign);
      const dogs = chosen.map(({ born, ...spec }) =>
        createDog(play, {
          ...spec,
          schooling,
          age: born === undefined ? undefined : Math.min(OLDEST_DAYS, Math.max(0, campaign.info.day - born)),
        }),
      );
      for (const dog of dogs) joinParty(dog, party);
      return {
        label: `Give the party ${count(dogs.length, 'dog')}`,
        audience: ifKnown(campaign, dogs),
        ids: dogs.map(({ id }) => id),
      };
    },
  }),

  'party.bond': command({
    input: z.object({ ids }),
    run(play, { ids }) {
      const party = partyMembers(play.campaign);
      if (!party.length) refuse('Nobody is in the party yet. Add people on the People tab.');
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs) joinParty(dog, party);
      return {
        label: `Make the party pack to ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),
};
