import * as z from 'zod';
import { adoptionOf } from '../bonds/adopter';
import { bondsOf, climb, daysToGo, isProposed, startBond, stepsBetween } from '../bonds/bond';
import { editActiveDogs } from '../kennel/active-dogs';
import { teamsByDog } from '../kennel/handlers';
import { hasMet, setStanding, standingOf } from '../kennel/relations';
import { stayKnown } from '../kennel/reveal';
import { leaveTeams } from '../kennel/teams';
import type { Bond, BondGoal } from '../model/clock';
import type { Dog } from '../model/dog';
import { between, id, ids, type Id } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { mannerIds } from '../model/vocabulary';
import { command, type Play } from '../play/play';
import { personName } from '../play/state';
import { refuse } from '../refusal';
import { reportOf } from '../time/happenings';
import { settleToday } from '../time/settle';
import { nameOrCount } from '../words';

import { meetDogs } from '../bonds/meeting';
import { isAlive, livingPerson } from '../kennel/people';

function aimFor(play: Play, dog: Dog, personId: Id, goal: BondGoal): void {
  startBond(play, dog, personId, goal);
  settleToday(play, dog);
}

function proposals(play: Play, dogIds: Id[], personId: Id): [Dog, Bond][] {
  const found = editActiveDogs(play, dogIds).flatMap((dog) =>
    bondsOf(dog)
      .filter((bond) => bond.personId === personId && isProposed(dog, bond))
      .map((bond): [Dog, Bond] => [dog, bond]),
  );
  return found.length ? found : refuse('No such proposal is waiting.');
}

/** A team under the old master stays as it is. */
function leaveOldMasters(play: Play, dogs: Dog[]): void {
  const teams = teamsByDog(play.campaign.teams);
  const leaving = dogs.filter(
    (dog) => dog.masterId !== null && teams.get(dog.id)?.handlerId === dog.masterId,
  );
  leaveTeams(
    play,
    leaving.map(({ id }) => id),
  );
}

export const bondCommands = {
  'bond.meet': command({
    input: z.object({
      personId: id,
      ids,
      manner: z.enum(mannerIds).default('indifferent'),
      bonus: between(-20, 20).default(0),
      /** The person stays with the dogs, so their bonds begin. */
      stays: z.boolean().default(false),
    }),
    tableDice: true,
    run(play, { personId, ids, manner, bonus, stays }) {
      const person = livingPerson(play.campaign, personId);

      const dogs = editActiveDogs(play, ids).filter((dog) => !hasMet(dog, personId));
      if (!dogs.length) refuse(`There is no dog that ${person.name} has not met.`);
      meetDogs(play, dogs, person, manner, bonus);
      if (stays) for (const dog of dogs) aimFor(play, dog, personId, 'pack');
      const friends = dogs.filter((dog) => standingOf(dog, personId) === 'friend').map(({ name }) => name);
      return {
        label: `${person.name} meets ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
        friends,
      };
    },
  }),

  'bond.start': command({
    input: z.object({ ids, personId: id }),
    tableDice: true,
    run(play, { ids, personId }) {
      const person = livingPerson(play.campaign, personId);
      const chosen = editActiveDogs(play, ids);
      if (!chosen.some((dog) => stepsBetween(standingOf(dog, personId), 'pack').length))
        refuse(`${person.name} is already of the pack.`);
      meetDogs(play, chosen, person);
      for (const dog of chosen) aimFor(play, dog, personId, 'pack');
      return {
        label: `${person.name} keeps company with ${nameOrCount(chosen, 'dog')}`,
        audience: ifKnown(play.campaign, chosen),
      };
    },
  }),

  /** An adoption, a sale or a gift. A dead master stays on the sheet until the dog accepts the new one. */
  'bond.adopt': command({
    input: z.object({ ids, personId: id }),
    tableDice: true,
    run(play, { ids, personId }) {
      const { campaign } = play;
      const person = livingPerson(campaign, personId);
      const dogs = editActiveDogs(play, ids).filter(
        (dog) => dog.masterId !== personId || dog.alphaId !== personId,
      );
      if (!dogs.length) refuse(`${person.name} is already master and alpha.`);
      meetDogs(play, dogs, person);
      leaveOldMasters(
        play,
        dogs.filter((dog) => dog.masterId !== personId && isAlive(campaign, dog.masterId)),
      );
      for (const dog of dogs) {
        const sold = dog.masterId !== personId && isAlive(campaign, dog.masterId);
        const orphaned = !!campaign.people.get(dog.masterId ?? 0)?.dead;
        const text = sold
          ? `${dog.name} passes from ${personName(campaign, dog.masterId)} to ${person.name}.`
          : `${person.name} takes ${dog.name} on.`;
        play.log({ text, rule: orphaned ? 'adoption' : 'adoption-rulings', ...onRecord(campaign, dog) });
        const rival = adoptionOf(dog);
        if (rival && rival.personId !== personId) rival.goal = 'pack';
        if (!orphaned || dog.alphaId === personId) {
          stayKnown(campaign, dog, personId);
          Object.assign(dog, { masterId: personId, bought: dog.alphaId !== personId });
        }
        aimFor(play, dog, personId, 'alpha');
      }
      return {
        label: `${person.name} takes on ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'bond.confirm': command({
    input: z.object({ ids, personId: id }),
    run(play, { ids, personId }) {
      const { campaign } = play;
      const confirmed = proposals(play, ids, personId);
      const name = personName(campaign, personId);
      for (const [dog, bond] of confirmed) {
        climb(campaign, dog, bond, 'pack', Math.abs(daysToGo(dog, bond) ?? 0));
        play.log({
          text: `${dog.name} takes ${name} into its pack.`,
          rule: 'growing-closer',
          ...onRecord(play.campaign, dog),
        });
        if ((daysToGo(dog, bond) ?? 1) > 0) continue;
        climb(campaign, dog, bond, 'alpha');
        play.log(reportOf(campaign, { kind: 'bond', day: campaign.info.day, dog, bond, step: 'alpha' }));
      }
      const dogs = confirmed.map(([dog]) => dog);
      return {
        label: `Make ${name} pack to ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  /** "Not yet": the step to pack begins again. */
  'bond.defer': command({
    input: z.object({ ids, personId: id }),
    run(play, { ids, personId }) {
      for (const [, bond] of proposals(play, ids, personId)) bond.daysSoFar = 0;
      return { label: `Keep ${personName(play.campaign, personId)} a friend for now`, audience: 'gm' };
    },
  }),

  /** The GM's choice when a master is raised after the dog's adoption has ended. */
  'bond.chooseMaster': command({
    input: z.object({ ids, raisedId: id, returns: z.boolean() }),
    run(play, { ids, raisedId, returns }) {
      const raised = livingPerson(play.campaign, raisedId);
      const dogs = editActiveDogs(play, ids);
      for (const dog of dogs) {
        dog.clocks = dog.clocks.filter(
          (clock) => clock.kind !== 'late-master' || clock.personId !== raisedId,
        );
        if (returns) {
          stayKnown(play.campaign, dog, raisedId);
          dog.masterId = raisedId;
          setStanding(dog, raisedId, 'alpha');
        }
        const text = `${dog.name} ${returns ? 'goes' : 'does not go'} back to ${raised.name}.`;
        play.log({ text, rule: 'adoption-rulings', ...onRecord(play.campaign, dog) });
        settleToday(play, dog);
      }
      return {
        label: `Choose the master of ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),
};
