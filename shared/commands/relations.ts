import { startBond } from '../bonds/bond';
import { settleToday } from '../time/settle';
import * as z from 'zod';
import { teamsByDog } from '../kennel/handlers';
import { setStanding, settleWithMaster, withId } from '../kennel/relations';
import { stayKnown } from '../kennel/reveal';
import { leaveTeams } from '../kennel/teams';
import { id, ids, name } from '../model/fields';
import { ifKnown } from '../model/known';
import { standingIds } from '../model/vocabulary';
import { command, editAll } from '../play/play';
import { rowOf } from '../play/state';
import { folded, nameOrCount } from '../words';

export const relationCommands = {
  /** Corrects the sheet. The master before stays pack and owner, and only a bought dog has still to be won over. */
  'dog.setMaster': command({
    input: z.object({ ids, masterId: id.nullable() }),
    run(play, { ids, masterId }) {
      if (masterId) rowOf(play.campaign, 'people', masterId);
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs.filter((dog) => dog.masterId !== masterId)) {
        if (masterId === null) stayKnown(play.campaign, dog, null);
        else dog.revealed = false;
      }
      const teams = teamsByDog(play.campaign.teams);
      const changing = dogs.filter((dog) => dog.masterId !== masterId);
      const settling = changing.filter(({ bought }) => !bought);
      // A team under the old master is left, but one that the GM gave to another handler stays.
      const released = settling.filter(
        (dog) => dog.masterId !== null && teams.get(dog.id)?.handlerId === dog.masterId,
      );
      leaveTeams(
        play,
        released.map(({ id }) => id),
      );
      for (const dog of released) teams.delete(dog.id);

      for (const dog of dogs) dog.masterId = masterId;
      for (const dog of settling) settleWithMaster(play, dog, teams.has(dog.id));
      for (const dog of changing.filter(({ bought }) => bought)) {
        if (masterId) startBond(play, dog, masterId, 'alpha');
        settleToday(play, dog);
      }
      return {
        label: `Change the master of ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.setStanding': command({
    input: z.object({ ids, personId: id, standing: z.enum(['alpha', ...standingIds]) }),
    run(play, { ids, personId, standing }) {
      const person = rowOf(play.campaign, 'people', personId);
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs) setStanding(dog, personId, standing);
      return {
        label: `Change ${person.name}’s standing with ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.setAcclimated': command({
    input: z.object({ ids, to: z.enum(['people', 'places']), id, acclimated: z.boolean() }),
    run(play, { ids, to, id, acclimated }) {
      const { name } = rowOf(play.campaign, to, id);
      const dogs = editAll(play, 'dogs', ids);
      const field = to === 'people' ? 'ownerIds' : 'placeIds';
      for (const dog of dogs) dog[field] = withId(dog[field], id, acclimated);
      return {
        label: `Mark ${nameOrCount(dogs, 'dog')} ${acclimated ? '' : 'not '}acclimated to ${name}`,
        audience: acclimated ? ifKnown(play.campaign, dogs) : 'gm',
      };
    },
  }),

  /** The GM may name a place that the campaign has, but that is hidden just now. */
  'place.add': command({
    input: z.object({ name }),
    run(play, { name }) {
      const same = [...play.campaign.places.values()].find((place) => folded(place.name) === folded(name));
      const { id } = same ?? play.add('places', (id) => ({ id, name }));
      return { label: `Add ${name}`, audience: 'gm', id };
    },
  }),

  'place.rename': command({
    input: z.object({ id, name }),
    run(play, { id, name }) {
      play.edit('places', id).name = name;
      return { label: `Rename a place ${name}`, audience: 'gm' };
    },
  }),
};
